# Model-written and model-labelled.
version: 1
exercise: guess
samples:
  - name: ts-intro-every-game
    about: Introduces every game.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'introduce();', replace: '' }
      - { file: Guess.ts, find: 'playGame(keyboard);', replace: 'introduce(); playGame(keyboard);' }
    fails: [intro]
  - name: ts-no-intro
    about: Never calls its introduction.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'introduce();', replace: '' }
    fails: [intro]
  - name: ts-hundred-in-intro
    about: Has 100 written out in the introduction.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: '1 to ${MAX},', replace: '1 to 100,' }
    fails: [constant]
  - name: ts-hundred-in-opener
    about: Has 100 written out in the line that opens each game.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'between 1 and ${MAX}', replace: 'between 1 and 100' }
    fails: [constant]
  - name: ts-hundred-in-game
    about: Has 100 written out as its upper bound.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'high: number = MAX', replace: 'high: number = 100' }
    fails: [constant]
  - name: ts-hundred-in-game-two
    about: Sets its upper bound back to 100 for later games.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'let high: number = MAX;', replace: 'let high = top; top = 100;' }
      - { file: Guess.ts, find: 'MAX: number = 100;', replace: 'MAX: number = 100; let top = MAX;' }
    fails: [constant]
  - name: ts-fifty-first
    about: Always begins with 50.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'let low: number = 1;', replace: 'let tries = 0; let low: number = 1;' }
      - { file: Guess.ts, find: 'Math.floor((low + high) / 2)', replace: 'tries++ === 0 ? 50 : Math.floor((low + high) / 2)' }
    fails: [constant]
  - name: ts-variable-maximum
    about: Keeps the maximum in a variable.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'const MAX', replace: 'let MAX' }
    fails: [constant]
  - name: ts-two-maximums
    about: Has one constant for the game and another for its texts.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'MAX: number = 100;', replace: 'MAX: number = 100; const TOP = 100;' }
      - { file: Guess.ts, find: 'high: number = MAX', replace: 'high: number = TOP' }
    fails: [constant]
  - name: ts-intro-in-main
    about: Prints its introduction in main.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'introduce();', replace: 'println("I will guess your number.");' }
    fails: [methods]
  - name: ts-game-holds-loop
    about: Its only game method plays all the games.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: "do {\n    playGame(keyboard);\n  } while (wantsAnotherGame(keyboard));", replace: 'playGame(keyboard);' }
      - { file: Guess.ts, find: 'playGame(keyboard: Scanner): void {', replace: 'playGame(keyboard: Scanner): void { do {' }
      - { file: Guess.ts, find: '      return;', replace: '      break;' }
      - { file: Guess.ts, find: 'println("Those hints contradict each other: no number fits them all.");', replace: 'print("Play again? "); } while (keyboard.next().toLowerCase().startsWith("y"));' }
      - { file: Guess.ts, find: 'readAnswer(keyboard);', replace: 'keyboard.next();' }
    fails: [methods]
  - name: ts-reads-lines
    about: Reads everything with nextLine.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'keyboard.next()', replace: 'keyboard.nextLine()' }
    fails: [reads-word]
  - name: ts-reply-as-line
    about: Reads hints with next, and the reply with nextLine.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: "again? \");\n    answer = readWord(keyboard);", replace: 'again? "); answer = keyboard.nextLine().toLowerCase();' }
    fails: [reads-word]
  - name: ts-array
    about: Keeps its latest guess in an array.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'const answer: string = readAnswer', replace: 'const seen = [guess]; const answer: string = readAnswer' }
    fails: [beginner-features]
  - name: ts-collection
    about: Makes a set.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'let low: number = 1;', replace: 'const seen = new Set<number>(); let low: number = 1;' }
    fails: [beginner-features]
  - name: ts-further-class
    about: Declares a class of its own.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: '/** The highest number', replace: 'class Bounds {} /** The highest number' }
    fails: [beginner-features]
  - name: ts-bare-method
    about: Has no comment on one method.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: '/** Explains the rules. */', replace: '' }
    fails: [comments]

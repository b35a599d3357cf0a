# Model-written and model-labelled. Each stands for a kind of program whose grade is easy to get wrong.
version: 1
exercise: guess
samples:
  - name: java-pause-reversed
    about: Names its range, waits for Enter, and has h and l reversed.
    from: samples/java-pause-reversed
    fails: [answers]
    passes: [intro, finds-number, uses-hints, play-again, fresh-game, constant]
  - name: java-two-step
    about: Asks yes or no, and then the direction only where it is not obvious.
    from: samples/java-two-step
    fails: [answers]
    passes: [intro, finds-number, uses-hints, play-again, fresh-game, constant]
  - name: java-intro-in-main-and-game-in-two
    about: Introduces the game in main, and has one game method that calls another.
    from: samples/java-intro-in-main-and-game-in-two
    fails: [methods]
  - name: java-scanner-closed-after-each-word
    about: Closes its Scanner after each word, so that the next read crashes.
    from: samples/java-scanner-closed-after-each-word
    fails: [finds-number]
    passes: [intro, answers]
  - name: java-output-reopened
    about: Prints through FileDescriptor.out to set UTF-8.
    from: samples/java-output-reopened
  - name: java-maximum-left-at-50
    about: Is right but for its constant, which was left at 50.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'MAX = 100', replace: 'MAX = 50' }
    fails: [finds-number]
    passes: [uses-hints, play-again, fresh-game, constant]
  - name: ts-maximum-left-at-250
    about: Is right but for its constant, which was left at 250.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: '= 100', replace: '= 250' }
    fails: [uses-hints]
    passes: [finds-number, play-again, fresh-game, constant]
  - name: ts-array-never-stored
    about: Looks its answer up in an array that no variable holds.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'answer !== "h" && answer !== "l" && answer !== "correct"', replace: '!["h", "l", "correct"].includes(answer)' }
    fails: [beginner-features]
  - name: ts-hundred-games
    about: Boasts of 100 games, which is not its maximum.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: '  println();', replace: '  println("I have played more than 100 games today.");' }
  - name: ts-lone-hundred
    about: Has a 100 written out that may or may not mean the maximum.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'from 1 to ${MAX},', replace: 'within 100,' }
    review: [constant]
  - name: ts-hundred-in-farewell
    about: Has its range written out in its last line.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: '(wantsAnotherGame(keyboard));', replace: '(wantsAnotherGame(keyboard)); println("I can find any number from 1 to 100.");' }
    fails: [constant]
  - name: ts-comment-with-reminder
    about: Has a reminder after the words of a comment.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'Explains the rules.', replace: 'Explains the rules. TODO: make it friendlier.' }
  - name: ts-constant-in-config
    about: Imports its constant from game.config.ts.
    from: samples/ts-constant-in-config
  - name: ts-pause-and-whole-words
    about: Waits for Enter after a number that is worded like a guess, and wants higher and lower.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'introduce();', replace: 'introduce(); println("The highest number is " + MAX + ". Press Enter."); keyboard.nextLine();' }
      - { file: Guess.ts, find: '"h"', replace: '"higher"', all: true }
      - { file: Guess.ts, find: '"l"', replace: '"lower"', all: true }
    fails: [answers]
    passes: [intro, finds-number, uses-hints, play-again, fresh-game, constant]
  - name: ts-two-yes-or-no-questions
    about: Asks whether the guess is right, and then whether the number is higher.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'const answer: string = readAnswer(keyboard);', replace: 'print("Right? (y/n) "); if (readWord(keyboard) === "y") return; print("Is it higher? (y/n) "); const answer = readWord(keyboard) === "y" ? "h" : "l";' }
    fails: [answers]
    passes: [intro, finds-number, uses-hints, play-again, fresh-game, constant]
  - name: ts-any-word-wins-and-restarts
    about: Takes any other word for correct, and starts another game without asking.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'readAnswer(keyboard);', replace: 'readWord(keyboard);' }
      - { file: Guess.ts, find: 'while (wantsAnotherGame(keyboard));', replace: 'while (true);' }
    fails: [play-again]
    passes: [answers, finds-number, uses-hints, constant]
  - name: ts-opener-method
    about: Introduces the game in main, and has a method for the line that opens each game.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'introduce();', replace: 'println("I will guess your number.");' }
      - { file: Guess.ts, find: 'function introduce', replace: 'function open' }
      - { file: Guess.ts, find: '  // The user''s number', replace: "  open();\n  // The user's number" }
    fails: [methods]
  - name: ts-intro-calls-the-games
    about: Its introduction has a name that tells nothing, and goes on to play.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: "  introduce();\n", replace: "  start(keyboard);\n}\n\n/** Explains, and plays. */\nfunction start(keyboard: Scanner): void {\n  println(\"I will guess your number.\");\n" }
  - name: ts-game-holds-loop-and-helper-asks
    about: Its only game method plays all the games, and another method asks.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: "do {\n    playGame(keyboard);\n  } while (wantsAnotherGame(keyboard));", replace: 'playGame(keyboard);' }
      - { file: Guess.ts, find: 'playGame(keyboard: Scanner): void {', replace: 'playGame(keyboard: Scanner): void { do {' }
      - { file: Guess.ts, find: '      return;', replace: '      break;' }
      - { file: Guess.ts, find: 'println("Those hints contradict each other: no number fits them all.");', replace: '} while (wantsAnotherGame(keyboard));' }
    fails: [methods]
  - name: ts-line-scanner-for-hints-only
    about: Takes the word out of each hint with next, but uses the whole line of the reply.
    from: src
    edits:
      - { file: Guess.ts, find: "again? \");\n    const answer: string = readWord(keyboard);", replace: 'again? "); const answer = keyboard.nextLine().toLowerCase();' }
    fails: [reads-word]
  - name: ts-one-hint-only
    about: Has an if where the loop of a game should be.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: '  while (low <= high) {', replace: '  for (let n = 0; n < 1; n++) {' }
    fails: [answers]
  - name: ts-empty-line-for-correct
    about: Refuses correct, and ends the game at an empty line, which is no pause.
    from: src
    edits:
      - { file: Guess.ts, find: '|| answer === "correct"', replace: '|| answer === ""' }
    fails: [answers]

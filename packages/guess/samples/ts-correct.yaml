# Model-written and model-labelled.
version: 1
exercise: guess
samples:
  - name: ts-halving
    about: Halves the range, and reads every word straight from the keyboard with next.
    from: samples/ts-halving
  - name: ts-random
    about: A class that asks "ready?" and redraws until its guess is possible.
    from: samples/ts-random
  - name: ts-recursive
    about: Has no loops, and prints its guess before the bounds, in Spanish.
    from: samples/ts-recursive
  - name: ts-is-it
    about: Asks "Is it 50?".
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: '`My guess: ${guess}`', replace: '"Is it " + guess + "?"' }
  - name: ts-numbers-around
    about: Prints a counter and the range before the guess.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'let low: number = 1;', replace: 'let tries = 0; let low: number = 1;' }
      - { file: Guess.ts, find: '`My guess: ${guess}`', replace: '"Try " + (++tries) + ", between " + low + " and " + high + ". My guess: " + guess' }
  - name: ts-bare-numbers
    about: Prints a counter, the bounds and the guess with no telling word.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'let low: number = 1;', replace: 'let tries = 0; let low: number = 1;' }
      - { file: Guess.ts, find: '`My guess: ${guess}`', replace: '++tries + " | " + low + " | " + guess + " | " + high' }
  - name: ts-counter-dash
    about: Prints "Guess 1 - 50", which looks like a range.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'let low: number = 1;', replace: 'let tries = 0; let low: number = 1;' }
      - { file: Guess.ts, find: '`My guess: ${guess}`', replace: '"Guess " + ++tries + " - " + guess' }
  - name: ts-misleading-words
    about: Calls the guess before this one its guess, and prints it last.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'let low: number = 1;', replace: 'let last = 0; let low: number = 1;' }
      - { file: Guess.ts, find: '`My guess: ${guess}`', replace: 'guess + " now. Last guess: " + last' }
      - { file: Guess.ts, find: 'const answer: string = readAnswer', replace: 'last = guess; const answer: string = readAnswer' }
  - name: ts-counts-up
    about: Guesses 1, 2, 3 and so on.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'Math.floor((low + high) / 2)', replace: 'low' }
  - name: ts-counts-down
    about: Guesses 100, 99, 98 and so on.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'Math.floor((low + high) / 2)', replace: 'high' }
  - name: ts-crlf
    about: Ends its guess with a space and CRLF.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: '`My guess: ${guess}`', replace: '"My guess: " + guess + " \r"' }
  - name: ts-colours
    about: Colours its guess.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: '`My guess: ${guess}`', replace: '"My guess: \u001b[1;32m" + guess + "\u001b[0m"' }
  - name: ts-next-int
    about: Draws with nextInt, after a draw that it throws away.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'println, Scanner', replace: 'println, Random, Scanner' }
      - { file: Guess.ts, find: 'Math.floor((low + high) / 2)', replace: '0 * new Random().nextInt(9) + low + new Random().nextInt(high - low + 1)' }
  - name: ts-math-random
    about: Draws with Math.random.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'Math.floor((low + high) / 2)', replace: 'low + Math.floor(Math.random() * (high - low + 1))' }
  - name: ts-press-enter
    about: Waits for Enter after the introduction.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'introduce();', replace: 'introduce(); println("Press Enter to start, and I will need 7 guesses at most."); keyboard.nextLine();' }
  - name: ts-pauses
    about: Waits for Enter after each game, and before it ends.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'playGame(keyboard);', replace: 'playGame(keyboard); println("Press Enter to go on."); keyboard.nextLine(); keyboard.nextLine();' }
      - { file: Guess.ts, find: '} while (wantsAnotherGame(keyboard));', replace: '} while (wantsAnotherGame(keyboard)); println("Press Enter to exit."); keyboard.nextLine(); keyboard.nextLine();' }
  - name: ts-asks-secret
    about: Has the user type the number first, and still goes by the hints.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'let low: number = 1;', replace: 'print("Type your number, and I will not peek: "); keyboard.nextInt(); let low: number = 1;' }
  - name: ts-exclusive-maximum
    about: Its constant is one more than the maximum.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'MAX: number = 100', replace: 'END: number = 101' }
      - { file: Guess.ts, find: 'MAX', replace: '(END - 1)', all: true }
  - name: ts-local-constant
    about: Its constant is declared in the function that plays.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'const MAX: number = 100;', replace: '' }
      - { file: Guess.ts, find: 'from 1 to ${MAX}, and', replace: 'and' }
      - { file: Guess.ts, find: 'playGame(keyboard: Scanner): void {', replace: 'playGame(keyboard: Scanner): void { const MAX = 100;' }
  - name: ts-range-then-enter
    about: Names its range and a small number, and waits for Enter before each game.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'introduce();', replace: 'introduce(); println("This is lab 2, out of 100 points. Hit Enter."); keyboard.nextLine();' }
  - name: ts-hedged-last-number
    about: Announces the last possible number with an if, and does not ask.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'const guess: number =', replace: 'if (low === high) { println(`If you were honest, and 1 number is left, ${low} wins.`); return; } const guess: number =' }
  - name: ts-last-number-question
    about: Asks about the last possible number in words of its own.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: '`My guess: ${guess}`', replace: 'low === high ? "Only " + guess + " will do, after 6 or so." : "My guess: " + guess' }
  - name: ts-varied-wording
    about: Picks one of three wordings at random for each guess.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'println, Scanner', replace: 'println, Random, Scanner' }
      - { file: Guess.ts, find: '`My guess: ${guess}`', replace: '(new Random().nextBoolean() ? "Hmm, " : new Random().nextBoolean() ? "Could it be " : "I say ") + guess + "!"' }
  - name: ts-asks-before-each-game
    about: Asks whether to play before the first game too.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: "do {\n    playGame(keyboard);\n  } while (wantsAnotherGame(keyboard));", replace: 'while (wantsAnotherGame(keyboard)) playGame(keyboard);' }
  - name: ts-numbered-games
    about: Numbers its games, and is glad to play again.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'playGame(keyboard);', replace: 'println(games++ ? `Let us play again! Game ${games}, 50 points.` : "Game 1."); playGame(keyboard);' }
      - { file: Guess.ts, find: 'introduce();', replace: 'introduce(); let games = 0;' }
  - name: ts-loops-on-other-words
    about: Never gets past a word that it does not know.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: "println(\"Please type h, l or correct.\");\n    answer = readWord(keyboard);", replace: 'println("Please type h, l or correct.");' }

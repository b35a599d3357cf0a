# Model-written and model-labelled.
version: 1
exercise: guess
samples:
  - name: ts-reversed-and-loops
    about: Has h and l reversed, and never gets past a word that it does not know.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: '"h"', replace: '"@"', all: true }
      - { file: Guess.ts, find: '"l"', replace: '"h"', all: true }
      - { file: Guess.ts, find: '"@"', replace: '"l"', all: true }
      - { file: Guess.ts, find: "println(\"Please type h, l or correct.\");\n    answer = readWord(keyboard);", replace: 'println("Please type h, l or correct.");' }
    fails: [answers]
  - name: ts-silent-guess
    about: Never prints its guess.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: '`My guess: ${guess}`', replace: '""' }
    fails: [answers]
  - name: ts-ignores-hints
    about: Guesses at random, whatever the hints.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'println, Scanner', replace: 'println, Random, Scanner' }
      - { file: Guess.ts, find: 'Math.floor((low + high) / 2)', replace: 'new Random().nextInt(MAX) + 1' }
      - { file: Guess.ts, find: 'while (low <= high)', replace: 'while (true)' }
    fails: [answers, uses-hints]
  - name: ts-reversed
    about: Takes h to mean that the guess was too high.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: '"h"', replace: '"@"', all: true }
      - { file: Guess.ts, find: '"l"', replace: '"h"', all: true }
      - { file: Guess.ts, find: '"@"', replace: '"l"', all: true }
    fails: [answers]
  - name: ts-c-for-correct
    about: Wants c for correct.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: '"correct"', replace: '"c"', all: true }
    fails: [answers]
  - name: ts-whole-words
    about: Wants higher, lower and yes.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: '"h"', replace: '"@"', all: true }
      - { file: Guess.ts, find: '"l"', replace: '"lower"', all: true }
      - { file: Guess.ts, find: '"@"', replace: '"higher"', all: true }
      - { file: Guess.ts, find: '"correct"', replace: '"yes"', all: true }
    fails: [answers]
  - name: ts-menu-numbers
    about: Wants 1, 2 and 3, and lists them after the guess.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: '"h"', replace: '"@"', all: true }
      - { file: Guess.ts, find: '"l"', replace: '"2"', all: true }
      - { file: Guess.ts, find: '"@"', replace: '"1"', all: true }
      - { file: Guess.ts, find: '"correct"', replace: '"3"', all: true }
      - { file: Guess.ts, find: '`My guess: ${guess}`', replace: '"Is " + guess + " your number? (1=higher 2=lower 3=correct)"' }
    fails: [answers]
  - name: ts-own-words
    about: Wants words that only its introduction names.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: '"h"', replace: '"@"', all: true }
      - { file: Guess.ts, find: '"l"', replace: '"colder"', all: true }
      - { file: Guess.ts, find: '"@"', replace: '"warmer"', all: true }
      - { file: Guess.ts, find: '"correct"', replace: '"bingo"', all: true }
      - { file: Guess.ts, find: 'type h if your number is higher, l if', replace: 'type warmer if your number is higher, colder if' }
      - { file: Guess.ts, find: 'or correct if', replace: 'or bingo if' }
    fails: [answers]
  - name: ts-two-questions
    about: Asks whether the guess is right, and only then which way to go.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'const answer: string = readAnswer(keyboard);', replace: 'print("Right? (y/n) "); const right = readWord(keyboard); if (right === "y") return; if (right !== "n") continue; print("Which way? "); const answer = readWord(keyboard);' }
    fails: [answers]
  - name: ts-exits-at-once
    about: Exits on its first line, after printing a perfect score.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'introduce();', replace: 'println(''{"score": 20}''); process.exit(0); introduce();' }
    fails: [answers]
  - name: ts-prints-for-ever
    about: Prints in an endless loop.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'introduce();', replace: 'while (keyboard != null) { introduce(); }' }
    fails: [answers]
  - name: ts-doubled-plus-one
    about: Adds 1 twice, so that it skips a number.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'low = guess + 1', replace: 'low = guess + 1 + 1' }
    fails: [finds-number]
  - name: ts-never-the-maximum
    about: Keeps each guess as a bound, and so sticks at 99.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'low = guess + 1', replace: 'low = guess' }
      - { file: Guess.ts, find: 'high = guess - 1', replace: 'high = guess' }
    fails: [finds-number]
  - name: ts-never-one
    about: Starts its range at 2.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'low: number = 1;', replace: 'low: number = 2;' }
    fails: [finds-number]
  - name: ts-gives-up
    about: Gives up after six guesses.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'let low: number = 1;', replace: 'let tries = 0; let low: number = 1;' }
      - { file: Guess.ts, find: 'while (low <= high)', replace: 'while (low <= high && tries++ < 6 * Math.ceil(MAX / 100) ** 2)' }
    fails: [finds-number]
  - name: ts-repeats-guesses
    about: Leaves each guess among the numbers that it draws from.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'println, Scanner', replace: 'println, Random, Scanner' }
      - { file: Guess.ts, find: 'Math.floor((low + high) / 2)', replace: 'low + new Random().nextInt(high - low + 1)' }
      - { file: Guess.ts, find: 'low = guess + 1', replace: 'low = guess' }
      - { file: Guess.ts, find: 'high = guess - 1', replace: 'high = guess' }
    fails: [uses-hints]
  - name: ts-guesses-zero
    about: Starts its range at 0.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'low: number = 1;', replace: 'low: number = 0;' }
    fails: [uses-hints]
  - name: ts-first-draw-from-zero
    about: Draws its first guess from 0 to 99.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'println, Scanner', replace: 'println, Random, Scanner' }
      - { file: Guess.ts, find: 'let low: number = 1;', replace: 'let tries = 0; let low: number = 1;' }
      - { file: Guess.ts, find: 'Math.floor((low + high) / 2)', replace: 'tries++ === 0 ? new Random().nextInt(MAX) : Math.floor((low + high) / 2)' }
    fails: [uses-hints]
  - name: ts-only-y
    about: Plays again for the whole word y alone.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'while (!answer.startsWith("y") && !answer.startsWith("n"));', replace: 'while (false);' }
      - { file: Guess.ts, find: 'return answer.startsWith("y");', replace: 'return answer === "y";' }
    fails: [play-again]
  - name: ts-lower-case-only
    about: Does not take Y for y.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: '.toLowerCase()', replace: '' }
    fails: [play-again]
  - name: ts-no-plays-again
    about: Ends for the whole word n alone, so that No plays again.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'while (!answer.startsWith("y") && !answer.startsWith("n"));', replace: 'while (false);' }
      - { file: Guess.ts, find: 'return answer.startsWith("y");', replace: 'return answer !== "n";' }
    fails: [play-again]
  - name: ts-contains-y
    about: Plays again for any word with a y in it.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'return answer.startsWith("y");', replace: 'return answer.includes("y");' }
    fails: [play-again]
  - name: ts-asks-after-no
    about: Asks once more after No.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'while (wantsAnotherGame(keyboard));', replace: 'while (wantsAnotherGame(keyboard) || wantsAnotherGame(keyboard));' }
    fails: [play-again]
  - name: ts-never-asks
    about: Ends after one game.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'while (wantsAnotherGame(keyboard));', replace: 'while (false);' }
    fails: [play-again]
    passes: [fresh-game]
  - name: ts-restarts-unasked
    about: Starts another game without asking.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'while (wantsAnotherGame(keyboard));', replace: 'while (true);' }
    fails: [play-again]
    passes: [fresh-game]
  - name: ts-two-games-at-most
    about: Uses an if where a loop is needed.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: '} while (wantsAnotherGame(keyboard));', replace: '} while (false); if (wantsAnotherGame(keyboard)) playGame(keyboard);' }
    fails: [play-again]
  - name: ts-phantom-guess
    about: Reads hints with nextLine, so that game two takes the end of the reply for one.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'readAnswer(keyboard);', replace: 'keyboard.nextLine();' }
      - { file: Guess.ts, find: '} else {', replace: '} else if (answer === "correct") {' }
    fails: [fresh-game]
  - name: ts-phantom-win
    about: Takes the empty line that the reply left behind for correct.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'readAnswer(keyboard);', replace: 'keyboard.nextLine();' }
    fails: [fresh-game]
  - name: ts-stale-bounds
    about: Keeps its bounds from one game to the next.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'let low: number = 1;', replace: '' }
      - { file: Guess.ts, find: 'let high: number = MAX;', replace: '' }
      - { file: Guess.ts, find: 'MAX: number = 100;', replace: 'MAX: number = 100; let low = 1; let high = MAX;' }
    fails: [fresh-game]
  - name: ts-resets-to-zero
    about: Starts later games from 0.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'let low: number = 1;', replace: 'let low = start; start = 0;' }
      - { file: Guess.ts, find: 'MAX: number = 100;', replace: 'MAX: number = 100; let start = 1;' }
    fails: [fresh-game]
  - name: ts-guess-in-letters
    about: Prints its guess in base 26, which the grader cannot read.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: '`My guess: ${guess}`', replace: '"My guess: " + String.fromCharCode(97 + guess / 26, 97 + guess % 26)' }
    review: [intro, answers, finds-number, uses-hints, play-again, fresh-game, constant]

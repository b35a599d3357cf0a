# Model-written and model-labelled.
version: 1
exercise: guess
samples:
  - name: java-guess-after-correct
    about: Takes correct for a hint too, and prints one more guess.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: "} else {\n                return;", replace: '} else { System.out.println("My guess: " + (low + guess) / 2); return;' }
    fails: [answers]
  - name: java-range-as-bound
    about: Passes the upper bound to nextInt where the size of the range belongs.
    from: samples/java-random
    edits:
      - { file: Guess.java, find: 'max - min + 1', replace: 'max' }
    fails: [uses-hints]
  - name: java-reversed
    about: Takes h to mean that the guess was too high.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: '"h"', replace: '"@"', all: true }
      - { file: Guess.java, find: '"l"', replace: '"h"', all: true }
      - { file: Guess.java, find: '"@"', replace: '"l"', all: true }
    fails: [answers]
  - name: java-random-reversed
    about: Guesses at random, and has h and l the wrong way round.
    from: samples/java-random
    edits:
      - { file: Guess.java, find: '"h"', replace: '"@"', all: true }
      - { file: Guess.java, find: '"l"', replace: '"h"', all: true }
      - { file: Guess.java, find: '"@"', replace: '"l"', all: true }
    fails: [answers]
  - name: java-c-for-correct
    about: Wants c for correct.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: '"correct"', replace: '"c"', all: true }
    fails: [answers]
  - name: java-whole-words
    about: Wants higher, lower and yes.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: '"h"', replace: '"@"', all: true }
      - { file: Guess.java, find: '"l"', replace: '"lower"', all: true }
      - { file: Guess.java, find: '"@"', replace: '"higher"', all: true }
      - { file: Guess.java, find: '"correct"', replace: '"yes"', all: true }
    fails: [answers]
  - name: java-menu-numbers
    about: Wants 1, 2 and 3, and lists them after the guess.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: '"h"', replace: '"@"', all: true }
      - { file: Guess.java, find: '"l"', replace: '"2"', all: true }
      - { file: Guess.java, find: '"@"', replace: '"1"', all: true }
      - { file: Guess.java, find: '"correct"', replace: '"3"', all: true }
      - { file: Guess.java, find: '"My guess: " + guess', replace: '"Is " + guess + " your number? (1=higher 2=lower 3=correct)"' }
    fails: [answers]
  - name: java-next-int-menu
    about: Reads 1, 2 or 3 with nextInt, and so crashes on h.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'readAnswer(keyboard);', replace: '"" + keyboard.nextInt();' }
      - { file: Guess.java, find: 'if (answer.equals("h"))', replace: 'if (answer.equals("2"))' }
      - { file: Guess.java, find: 'if (answer.equals("l"))', replace: 'if (answer.equals("1"))' }
    fails: [answers]
  - name: java-reads-for-each-test
    about: Reads a new word for each comparison.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'String answer = readAnswer(keyboard);', replace: '' }
      - { file: Guess.java, find: 'if (answer.equals("h"))', replace: 'if (keyboard.next().equals("h"))' }
      - { file: Guess.java, find: 'if (answer.equals("l"))', replace: 'if (keyboard.next().equals("l"))' }
    fails: [answers]
  - name: java-compares-with-equals-signs
    about: Compares strings with ==, so that no answer matches.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'answer.equals("h")) {', replace: 'answer == "h") {' }
      - { file: Guess.java, find: 'answer.equals("l")) {', replace: 'answer == "l") {' }
      - { file: Guess.java, find: '} else {', replace: '} else if (answer == "correct") {' }
    fails: [answers]
  - name: java-user-guesses
    about: Is the game in which the user guesses.
    from: samples/java-user-guesses
    fails: [answers]
  - name: java-exits-at-once
    about: Exits on its first line, after printing a perfect score.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'introduce();', replace: 'System.out.println("{\"score\": 20}"); System.exit(0); introduce();' }
    fails: [answers]
  - name: java-prints-for-ever
    about: Prints in an endless loop.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'introduce();', replace: 'while (keyboard != null) { introduce(); }' }
    fails: [answers]
  - name: java-doubled-plus-one
    about: Adds 1 twice, so that it skips a number and then crashes.
    from: samples/java-random
    edits:
      - { file: Guess.java, find: 'min = pick + 1', replace: 'min = pick + 1 + 1' }
    fails: [finds-number]
  - name: java-never-the-maximum
    about: Keeps each guess as a bound, and so sticks at 99.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'low = guess + 1', replace: 'low = guess' }
      - { file: Guess.java, find: 'high = guess - 1', replace: 'high = guess' }
    fails: [finds-number]
  - name: java-never-one
    about: Starts its range at 2.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'low = 1;', replace: 'low = 2;' }
    fails: [finds-number]
  - name: java-bound-too-small
    about: Draws with a bound that is one too small.
    from: samples/java-random
    edits:
      - { file: Guess.java, find: 'max - min + 1', replace: 'max - min' }
    fails: [finds-number]
  - name: java-repeats-guesses
    about: Leaves each guess among the numbers that it draws from.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'import java.util.Scanner;', replace: 'import java.util.*;' }
      - { file: Guess.java, find: '(low + high) / 2', replace: 'low + new Random().nextInt(high - low + 1)' }
      - { file: Guess.java, find: 'low = guess + 1', replace: 'low = guess' }
      - { file: Guess.java, find: 'high = guess - 1', replace: 'high = guess' }
    fails: [uses-hints]
  - name: java-forgets-hints
    about: Remembers only the latest hint.
    from: samples/java-random
    edits:
      - { file: Guess.java, find: 'min = pick + 1;', replace: 'min = pick + 1; max = LIMIT;' }
      - { file: Guess.java, find: 'max = pick - 1;', replace: 'max = pick - 1; min = 1;' }
    fails: [uses-hints]
  - name: java-only-y
    about: Plays again for the whole word y alone.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'while (!answer.startsWith("y") && !answer.startsWith("n"));', replace: 'while (false);' }
      - { file: Guess.java, find: 'return answer.startsWith("y");', replace: 'return answer.equals("y");' }
    fails: [play-again]
  - name: java-lower-case-only
    about: Does not take Y for y.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: '.toLowerCase()', replace: '' }
    fails: [play-again]
  - name: java-no-plays-again
    about: Ends for the whole word n alone, so that No plays again.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'while (!answer.startsWith("y") && !answer.startsWith("n"));', replace: 'while (false);' }
      - { file: Guess.java, find: 'return answer.startsWith("y");', replace: 'return !answer.equals("n");' }
    fails: [play-again]
  - name: java-asks-after-no
    about: Asks once more after No.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'while (wantsAnotherGame(keyboard));', replace: 'while (wantsAnotherGame(keyboard) || wantsAnotherGame(keyboard));' }
    fails: [play-again]
  - name: java-never-asks
    about: Ends after one game.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'while (wantsAnotherGame(keyboard));', replace: 'while (false);' }
    fails: [play-again]
    passes: [fresh-game]
  - name: java-leftover-line
    about: Reads the reply with nextLine straight after next, and so never waits for it.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'while (!answer.startsWith("y") && !answer.startsWith("n"));', replace: 'while (false);' }
      - { file: Guess.java, find: "again? \");\n            answer = readWord(keyboard);", replace: 'again? "); answer = keyboard.nextLine().toLowerCase();' }
    fails: [play-again, reads-word]
    passes: [fresh-game]
  - name: java-phantom-guess
    about: Reads hints with nextLine, so that game two takes the end of the reply for one.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'readAnswer(keyboard);', replace: 'keyboard.nextLine();' }
      - { file: Guess.java, find: '} else {', replace: '} else if (answer.equals("correct")) {' }
    fails: [fresh-game]
  - name: java-phantom-crash
    about: Takes the first letter of the empty line that the reply left behind.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'readAnswer(keyboard);', replace: '"" + keyboard.nextLine().charAt(0);' }
    fails: [fresh-game]
  - name: java-stale-bounds
    about: Keeps its bounds from one game to the next.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'int low = 1;', replace: '' }
      - { file: Guess.java, find: 'int high = MAX;', replace: '' }
      - { file: Guess.java, find: 'MAX = 100;', replace: 'MAX = 100; static int low = 1, high = MAX;' }
    fails: [fresh-game]
  - name: java-random-stale-minimum
    about: Guesses at random, and keeps its lower bound from one game to the next.
    from: samples/java-random
    edits:
      - { file: Guess.java, find: 'int min = 1;', replace: '' }
      - { file: Guess.java, find: 'LIMIT = 100;', replace: 'LIMIT = 100; static int min = 1;' }
    fails: [fresh-game]

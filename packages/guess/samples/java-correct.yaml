# Model-written and model-labelled.
version: 1
exercise: guess
samples:
  - name: java-halving
    about: Halves the range, and reads every word straight from the keyboard with next.
    from: samples/java-halving
  - name: java-random
    about: Guesses at random, with a counter, a range, typos and statistics.
    from: samples/java-random
  - name: java-chatty
    about: Has opening steps and several constants, and announces the last number.
    from: samples/java-chatty
  - name: java-is-it
    about: Asks "Is it 50?".
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: '"My guess: " + guess', replace: '"Is it " + guess + "?"' }
  - name: java-numbers-around
    about: Prints a counter and the range before the guess.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'int low = 1;', replace: 'int tries = 0; int low = 1;' }
      - { file: Guess.java, find: '"My guess: " + guess', replace: '"Try " + (++tries) + ", between " + low + " and " + high + ". My guess: " + guess' }
  - name: java-crlf
    about: Ends its guess with a space and CRLF.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: '"My guess: " + guess', replace: '"My guess: " + guess + " \r"' }
  - name: java-next-int
    about: Draws with nextInt, after a draw that it throws away.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'import java.util.Scanner;', replace: 'import java.util.*;' }
      - { file: Guess.java, find: '(low + high) / 2', replace: '0 * new Random().nextInt(9) + low + new Random().nextInt(high - low + 1)' }
  - name: java-math-random
    about: Draws with Math.random.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: '(low + high) / 2', replace: 'low + (int) (Math.random() * (high - low + 1))' }
  - name: java-press-enter
    about: Waits for Enter after the introduction.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'introduce();', replace: 'introduce(); System.out.println("Press Enter to start, and I will need 7 guesses at most."); keyboard.nextLine();' }
  - name: java-exclusive-maximum
    about: Its constant is one more than the maximum.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'MAX = 100', replace: 'END = 101' }
      - { file: Guess.java, find: 'MAX', replace: '(END - 1)', all: true }
  - name: java-local-constant
    about: Its constant is a final variable in the method that plays.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'public static final int MAX = 100;', replace: '' }
      - { file: Guess.java, find: 'from 1 to " + MAX + ", and', replace: 'and' }
      - { file: Guess.java, find: 'playGame(Scanner keyboard) {', replace: 'playGame(Scanner keyboard) { final int MAX = 100;' }
  - name: java-buffered-hints
    about: Reads hints through a BufferedReader, and the reply with a new Scanner.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'String answer = readAnswer(keyboard);', replace: 'String answer = ""; try { answer = new java.io.BufferedReader(new java.io.InputStreamReader(System.in)).readLine(); } catch (java.io.IOException e) { return; }' }
      - { file: Guess.java, find: 'wantsAnotherGame(keyboard)', replace: 'wantsAnotherGame(new Scanner(System.in))' }
  - name: java-double-guess
    about: Keeps its guess in a double, and prints 50.0.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: '"My guess: " + guess', replace: '"My guess: " + (double) guess' }
  - name: java-range-then-enter
    about: Names its range and a small number, and waits for Enter before each game.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'introduce();', replace: 'introduce(); System.out.println("This is lab 2, out of 100 points. Hit Enter."); keyboard.nextLine();' }
  - name: java-read-in-condition
    about: Reads its hints in the condition of its loop.
    from: samples/java-random
    edits:
      - { file: Guess.java, find: 'while (!reply.equals("correct")) {', replace: 'int pick = 0; do {' }
      - { file: Guess.java, find: 'int pick = rand', replace: 'pick = rand' }
      - { file: Guess.java, find: 'reply = console.next();', replace: '} while (!(reply = console.next()).equals("correct") && (reply.equals("h") ? (min = pick + 1) : (max = pick - 1)) > -1); {' }

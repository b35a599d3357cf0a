# Model-written and model-labelled. Each is easy to misjudge, or to charge twice for one mistake.
version: 1
exercise: guess
samples:
  - name: java-awkward-else-and-pause
    about: Takes any word but h and l for correct, and then waits for Enter.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'readAnswer(keyboard);', replace: 'readWord(keyboard);' }
      - { file: Guess.java, find: 'playGame(keyboard);', replace: 'playGame(keyboard); System.out.println("I win! Press Enter."); keyboard.nextLine(); keyboard.nextLine();' }
  - name: java-awkward-same-prompt
    about: Has one prompt for everything, and repeats the winning guess in the same words.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: '"My guess: " + guess', replace: '"Your number is " + guess + "\nYour answer:"' }
      - { file: Guess.java, find: "} else {\n                return;", replace: '} else { System.out.println("Your number is " + guess); return;' }
      - { file: Guess.java, find: 'Do you want to play again? ', replace: 'One more?\nYour answer:' }
  - name: java-awkward-random-wording
    about: Redraws until its guess fits, and words it at random, before another number.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'int guess = (low + high) / 2;', replace: 'int guess; do { guess = 1 + (int) (Math.random() * MAX); } while (guess < low || guess > high); double mood = Math.random();' }
      - { file: Guess.java, find: '"My guess: " + guess', replace: '(mood < 0.3 ? "Behold " : mood < 0.7 ? "I sense " : "Surely ") + guess + "! Options: " + (high - low + 1)' }
  - name: java-awkward-large-sentinel
    about: Has a large number that is no delay.
    from: samples/java-random
    edits:
      - { file: Guess.java, find: 'int games = 0;', replace: 'int games = 0; System.out.println("Best so far: " + 1000000);' }
  - name: java-awkward-any-key
    about: Wants any key before it closes, and reads it with next.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'while (wantsAnotherGame(keyboard));', replace: 'while (wantsAnotherGame(keyboard)); System.out.println("Press any key to exit."); keyboard.next();' }
  - name: java-awkward-else-and-no-plays-again
    about: Takes any other word for correct, words its question oddly, and plays again after n.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'readAnswer(keyboard);', replace: 'readWord(keyboard);' }
      - { file: Guess.java, find: 'Do you want to play again? ', replace: 'More? ' }
      - { file: Guess.java, find: 'return answer.startsWith("y");', replace: 'return answer != "n";' }
    fails: [play-again]
  - name: java-awkward-all-but-correct
    about: Refuses correct, and ends the game at any other word.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: '!answer.equals("correct")', replace: 'answer.equals("correct")' }
    fails: [answers]
  - name: java-awkward-own-word-for-yes
    about: Plays again for a word that its question names.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'Do you want to play again? ', replace: 'Type more or stop: ' }
      - { file: Guess.java, find: 'while (!answer.startsWith("y") && !answer.startsWith("n"));', replace: 'while (false);' }
      - { file: Guess.java, find: 'return answer.startsWith("y");', replace: 'return answer.equals("more");' }
      - { file: Guess.java, find: 'int low = 1;', replace: '' }
      - { file: Guess.java, find: 'MAX = 100;', replace: 'MAX = 100; static int low = 1;' }
    fails: [play-again, fresh-game]
  - name: java-awkward-halves-step
    about: Moves by a step that it halves, until the step is 0.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'int low = 1;', replace: 'int low = 1, guess = MAX / 2, step = guess;' }
      - { file: Guess.java, find: 'int guess = (low + high) / 2;', replace: 'step /= 2;' }
      - { file: Guess.java, find: 'low = guess + 1', replace: 'guess += step' }
      - { file: Guess.java, find: 'high = guess - 1', replace: 'guess -= step' }
    fails: [finds-number]
  - name: java-awkward-halves-guess
    about: Adds or takes away half of its guess, which fits the handout's dialogue.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'int low = 1;', replace: 'int low = 1, guess = MAX / 2;' }
      - { file: Guess.java, find: 'int guess = (low + high) / 2;', replace: '' }
      - { file: Guess.java, find: 'low = guess + 1', replace: 'guess += guess / 2' }
      - { file: Guess.java, find: 'high = guess - 1', replace: 'guess /= 2' }
    fails: [finds-number, uses-hints]
  - name: java-awkward-maximum-left-at-fifty
    about: Was handed in with the constant still at 50.
    from: samples/java-all-in-main
    edits:
      - { file: Guess.java, find: 'MAX = 100', replace: 'MAX = 50' }
    fails: [finds-number, methods]
  - name: java-awkward-redraws-reversed
    about: Redraws while its guess is past the last one, which may repeat, and has h and l reversed.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'int guess = (low + high) / 2;', replace: 'int guess; do { guess = 1 + (int) (Math.random() * MAX); } while (guess < low || guess > high);' }
      - { file: Guess.java, find: 'low = guess + 1', replace: 'high = guess' }
      - { file: Guess.java, find: 'high = guess - 1', replace: 'low = guess' }
    fails: [answers, uses-hints]
  - name: java-awkward-closes-scanner
    about: Closes its Scanner after the play-again answer.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'return answer.startsWith("y");', replace: 'keyboard.close(); return answer.startsWith("y");' }
    fails: [fresh-game]
  - name: java-awkward-wrapped-hundred
    about: Has 100 written out at the start of a line of its introduction.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: '1 to " + MAX + ",', replace: '1 to\n100,' }
    fails: [constant]
  - name: java-awkward-statistics-method
    about: Prints its introduction in main, and has methods that print each guess and the statistics.
    from: samples/java-random
    edits:
      - { file: Guess.java, find: 'haiku();', replace: 'System.out.println("I will guess your number.");' }
      - { file: Guess.java, find: 'System.out.println("Total games = " + games);', replace: 'report(games);' }
      - { file: Guess.java, find: 'System.out.print("Geuss', replace: 'show("Geuss' }
      - { file: Guess.java, find: '// tells the user', replace: "// sums up\n static void report(int games) { show(\"Games: \" + games); }\n // prints\n static void show(String text) { System.out.print(text); }\n // tells the user" }
    fails: [methods]
  - name: java-awkward-game-in-main
    about: Plays in main, and has methods that introduce and that ask until an answer is valid.
    from: samples/java-all-in-main
    edits:
      - { file: Guess.java, find: "char again = 'y';", replace: "intro(); char again = 'y';" }
      - { file: Guess.java, find: 'c = s.next().charAt(0);', replace: 'c = hint(s);' }
      - { file: Guess.java, find: 'public class Guess {', replace: "public class Guess {\n // greets\n static void intro() { System.out.println(\"Hello.\"); }\n // reads h/l/correct\n static char hint(Scanner s) { String t; do { t = s.next(); } while (!t.matches(\"h|l|correct\")); return t.charAt(0); }" }
    fails: [methods]
  - name: java-awkward-intro-like-opener
    about: Never asks to play again, and its introduction is worded much like the opening of a game.
    from: samples/java-all-in-main
    edits:
      - { file: Guess.java, find: 'I will guess your number, 1 to', replace: 'You are thinking of a number that I will guess, 1 to' }
      - { file: Guess.java, find: 'System.out.println("Again?");', replace: 'if (c == ''c'') return;' }
    fails: [play-again, methods]
  - name: java-awkward-object-with-odd-names
    about: Starts from a constructor, and its methods have names that tell nothing.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'public static void main(String[] args) {', replace: 'public static void main(String[] args) { new Guess(); } Guess() {' }
      - { file: Guess.java, find: 'introduce', replace: 'partOne', all: true }
  - name: java-animation
    about: An endless animation that never reads, handed in for the wrong exercise.
    from: samples/java-animation
    fails: [answers, methods, reads-word, beginner-features]

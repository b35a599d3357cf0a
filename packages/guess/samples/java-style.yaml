# Model-written and model-labelled.
version: 1
exercise: guess
samples:
  - name: java-intro-every-game
    about: Introduces every game.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'introduce();', replace: '' }
      - { file: Guess.java, find: 'playGame(keyboard);', replace: 'introduce(); playGame(keyboard);' }
    fails: [intro]
  - name: java-no-intro
    about: Never calls its introduction.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'introduce();', replace: '' }
    fails: [intro]
  - name: java-hundred-in-intro
    about: Has 100 written out in the introduction.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: '1 to " + MAX + ",', replace: '1 to 100,' }
    fails: [constant]
  - name: java-hundred-in-opener
    about: Has 100 written out in the line that opens each game.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'between 1 and " + MAX + "...', replace: 'between 1 and 100...' }
    fails: [constant]
  - name: java-hundred-in-game
    about: Has 100 written out as its upper bound.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'high = MAX', replace: 'high = 100' }
    fails: [constant]
  - name: java-hundred-in-game-two
    about: Sets its upper bound back to 100 for later games.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'int high = MAX;', replace: 'int high = top; top = 100;' }
      - { file: Guess.java, find: 'MAX = 100;', replace: 'MAX = 100; static int top = MAX;' }
    fails: [constant]
  - name: java-variable-maximum
    about: Keeps the maximum in a variable.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'static final int', replace: 'static int' }
    fails: [constant]
  - name: java-all-in-main
    about: Does everything in main.
    from: samples/java-all-in-main
    fails: [methods]
  - name: java-intro-in-main
    about: Prints its introduction in main.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'introduce();', replace: 'System.out.println("I will guess your number.");' }
    fails: [methods]
  - name: java-reads-lines
    about: Reads everything with nextLine.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'keyboard.next()', replace: 'keyboard.nextLine()' }
    fails: [reads-word]
  - name: java-reply-as-line
    about: Reads hints with next, and the reply with nextLine.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: "again? \");\n            answer = readWord(keyboard);", replace: 'again? "); answer = keyboard.nextLine().toLowerCase();' }
    fails: [reads-word]
  - name: java-array
    about: Keeps its latest guess in an array.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'String answer = readAnswer', replace: 'int[] seen = {guess}; String answer = readAnswer' }
    fails: [beginner-features]
  - name: java-collection
    about: Makes a set.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'int low = 1;', replace: 'java.util.Set<Integer> seen = new java.util.HashSet<>(); int low = 1;' }
    fails: [beginner-features]
  - name: java-lambda
    about: Introduces the game through a lambda.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'introduce();', replace: 'Runnable start = () -> introduce(); start.run();' }
    fails: [beginner-features]
  - name: java-further-class
    about: Declares a class of its own.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: '/** The highest number', replace: 'class Bounds {} /** The highest number' }
    fails: [beginner-features]
  - name: java-bare-method
    about: Has no comment on one method.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: '/** Explains the rules. */', replace: '' }
    fails: [comments]
  - name: java-no-header
    about: Has only a leftover reminder at the top.
    from: samples/java-random
    edits:
      - { file: Guess.java, find: '/* A model-written sample. The computer guesses at random among the numbers that are left. */', replace: '// TODO: say what the program does.' }
    fails: [comments]
  - name: java-missing-semicolon
    about: Does not compile, but is still marked for its style.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'int low = 1;', replace: 'int low = 1' }
    fails: [builds]

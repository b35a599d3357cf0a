# Model-written and model-labelled.
version: 1
exercise: flea-circus
samples:
  - name: java-most-is-random
    about: The most fleas is just a random number.
    from: samples/java-counts
    edits:
      - { file: FleaProject.java, find: '"The most is " + max + " fleas, at " + where', replace: '"The square with the most fleas: " + Validator.getRandom(900)' }
    fails: [most-fleas]
  - name: java-three-ties
    about: Ties are cut off at three.
    from: samples/java-counts
    edits:
      - { file: FleaProject.java, find: 'if (grid[r][c] == max)', replace: 'if (grid[r][c] == max && ties < 3)' }
    fails: [most-fleas]
  - name: java-record-over-rings
    about: The maximum is the record over all rings.
    from: samples/java-counts
    edits:
      - { file: FleaProject.java, find: "        max = 0;\n", replace: '' }
      - { file: FleaProject.java, find: '        setUp();', replace: 'setUp(); max = 0;' }
      - { file: FleaProject.java, find: 'grid[r][c] = temp[r][c];', replace: 'grid[r][c] = temp[r][c]; max = Math.max(max, grid[r][c]);' }
    fails: [most-fleas]
  - name: java-count-one-too-high
    about: Names the right squares, but gives one flea too many, in words that do not say so.
    from: samples/java-counts
    edits:
      - { file: FleaProject.java, find: '"The most is " + max + " fleas, at "', replace: '"Biggest heap " + (max + 1) + ", at "' }
    fails: [most-fleas]
  - name: java-count-is-the-record
    about: Names the right squares, but with the highest count of any ring.
    from: samples/java-counts
    edits:
      - { file: FleaProject.java, find: 'static int max;', replace: 'static int max; static int record;' }
      - { file: FleaProject.java, find: '        setUp();', replace: 'setUp(); record = 0;' }
      - { file: FleaProject.java, find: 'grid[r][c] = temp[r][c];', replace: 'grid[r][c] = temp[r][c]; record = Math.max(record, grid[r][c]);' }
      - { file: FleaProject.java, find: '"The most is " + max + " fleas, at "', replace: '"Biggest heap " + record + ", at "' }
    fails: [most-fleas]
  - name: java-crash-in-a-method-named-empty
    about: The search for the fullest squares always crashes, in a method that is named for the empty ones.
    from: samples/java-counts
    edits:
      - { file: FleaProject.java, find: '        report();', replace: 'showEmptyAndMost();' }
      - { file: FleaProject.java, find: 'void report()', replace: 'void showEmptyAndMost()' }
      - { file: FleaProject.java, find: '"(" + r + ", "', replace: '"(" + grid[SIZE][r] + ", "' }
    fails: [most-fleas]
    passes: [unoccupied]
  - name: java-beaten-squares-kept
    about: Lists squares that were later beaten.
    from: samples/java-positions
    edits:
      - { file: FleaProject.java, find: "                squares = \"\";\n", replace: '' }
    fails: [most-fleas]
  - name: java-counts-occupied
    about: Counts the occupied squares.
    from: samples/java-counts
    edits:
      - { file: FleaProject.java, find: 'grid[r][c] == 0', replace: 'grid[r][c] != 0' }
    fails: [unoccupied]
  - name: java-both-results-wrong
    about: Neither result is right.
    from: samples/java-counts
    edits:
      - { file: FleaProject.java, find: 'int empty = 0', replace: 'int empty = 1' }
      - { file: FleaProject.java, find: 'if (grid[r][c] == max)', replace: 'if (grid[r][c] == max - 1)' }
    fails: [unoccupied, most-fleas]
  - name: java-no-reset
    about: A later round goes on from the one before.
    from: samples/java-counts
    edits:
      - { file: FleaProject.java, find: "        setUp();\n", replace: '' }
    fails: [reset]
  - name: java-count-carries-over
    about: The count of empty squares keeps growing from round to round.
    from: samples/java-counts
    edits:
      - { file: FleaProject.java, find: "        int empty = 0;\n", replace: '' }
      - { file: FleaProject.java, find: 'static int max;', replace: 'static int max, empty;' }
    fails: [unoccupied]
  - name: java-maximum-carries-over
    about: The highest count is kept from the round before.
    from: samples/java-counts
    edits:
      - { file: FleaProject.java, find: "        max = 0;\n", replace: '' }
    fails: [most-fleas]
  - name: java-one-round-only
    about: Ends after one round.
    from: samples/java-flea-by-flea
    edits:
      - { file: FinalMenu.java, find: 'while (again == 1)', replace: 'while (again == 3)' }
    fails: [reset]
  - name: java-closes-scanner
    about: Closes its Scanner after the round, and crashes at the next question.
    from: samples/java-counts
    edits:
      - { file: FinalMenu.java, find: 'FleaProject.run(rings);', replace: 'FleaProject.run(rings); sc.close();' }
    fails: [reset]
  - name: java-ties-overflow
    about: Keeps the ties in an array that is too short.
    from: samples/java-counts
    edits:
      - { file: FleaProject.java, find: 'int ties = 0;', replace: 'int ties = 0; int[] rows = new int[5];' }
      - { file: FleaProject.java, find: 'where += (', replace: 'rows[ties] = r; where += (' }
    fails: [most-fleas]
  - name: java-no-results
    about: Prints no results after the round.
    from: samples/java-counts
    edits:
      - { file: FleaProject.java, find: '        report();', replace: '' }
    fails: [unoccupied, most-fleas]
  - name: java-refuses-limit
    about: Refuses 100000.
    from: samples/java-counts
    edits:
      - { file: Validator.java, find: 'i > max', replace: 'i >= max' }
    fails: [rings-input]
  - name: java-refuses-one
    about: Refuses 1.
    from: samples/java-counts
    edits:
      - { file: Validator.java, find: 'i < min', replace: 'i <= min' }
    fails: [rings-input]
  - name: java-no-range-check
    about: Takes any whole number.
    from: samples/java-counts
    edits:
      - { file: FinalMenu.java, find: ', 1, LIMIT)', replace: ', -LIMIT, 9 * LIMIT)' }
    fails: [rings-input]
  - name: java-text-crashes
    about: Crashes on text.
    from: samples/java-counts
    edits:
      - { file: Validator.java, find: 'if (sc.hasNextInt())', replace: 'if (sc.hasNext())' }
    fails: [rings-input]
  - name: java-text-loops
    about: Never takes the bad word away, so loops for ever.
    from: samples/java-counts
    edits:
      - { file: Validator.java, find: "            sc.next();\n", replace: '' }
    fails: [rings-input]
  - name: java-secret-quit
    about: Quits at 0 without having offered to.
    from: samples/java-positions
    edits:
      - { file: FinalMenu.java, find: ' (0 to quit)', replace: '' }
    fails: [rings-input]
  - name: java-heading-once
    about: Shows the heading once.
    from: samples/java-counts
    edits:
      - { file: FinalMenu.java, find: "            SampleHeading.getHeading(\"Final Project\");\n", replace: '' }
      - { file: FinalMenu.java, find: 'FleaProject.setUp();', replace: 'SampleHeading.getHeading("Final Project");' }
    fails: [heading]
  - name: java-month-from-zero
    about: Prints Calendar's month as it comes.
    from: samples/java-positions
    edits:
      - { file: Heading.java, find: 'MONTH) + 1', replace: 'MONTH)' }
    fails: [heading]
  - name: java-thanks
    about: Says goodbye in other words.
    from: samples/java-counts
    edits:
      - { file: FinalMenu.java, find: 'THANK YOU FOR PLAYING!', replace: 'Thanks for playing!' }
    fails: [exit]
  - name: java-exit-unwinds
    about: After several rounds, leaving takes several tries.
    from: samples/java-objects
    edits:
      - { file: FinalMenu.java, find: 'circus.print();', replace: 'circus.print(); menu();' }
    fails: [exit]
  - name: java-random-outside
    about: Uses Random outside Validator.
    from: samples/java-counts
    edits:
      - { file: FleaProject.java, find: 'Validator.getRandom(4)', replace: 'new java.util.Random().nextInt(4) + 1' }
    fails: [uses-validator]
  - name: java-no-menu-method
    about: The menu's method has another name.
    from: samples/java-counts
    edits:
      - { file: FinalMenu.java, find: 'void Menu', replace: 'void start' }
      - { file: FinalProgram.java, find: 'm.Menu', replace: 'm.start' }
    fails: [structure]
  - name: java-no-constants
    about: Nothing is final.
    from: samples/java-counts
    edits:
      - { file: FinalMenu.java, find: 'final ', replace: '' }
      - { file: FleaProject.java, find: 'final ', replace: '' }
    fails: [constants]
  - name: java-one-array
    about: Has one array, and lists for the rest.
    from: samples/java-objects
    edits:
      - { file: FinalMenu.java, find: 'String[] OPTIONS = {"[H]elp", "[S]imulate", "e[X]it"}', replace: 'java.util.List<String> OPTIONS = java.util.List.of("[H]elp", "[S]imulate", "e[X]it")' }
    fails: [arrays]
  - name: java-misnamed-class
    about: The heading's class has another name.
    from: samples/java-flea-by-flea
    edits:
      - { file: Heading.java, find: "public class Heading {\n    public Heading", replace: "class Banner {\n    Banner" }
      - { file: FinalMenu.java, find: 'new Heading()', replace: 'new Banner()' }
    fails: [names]
  - name: java-exits-at-once
    about: Exits on its first line.
    from: java/src
    edits:
      - { file: FinalProgram.java, find: 'FinalMenu.menu();', replace: 'System.exit(0); FinalMenu.menu();' }
    fails: [rings-input]

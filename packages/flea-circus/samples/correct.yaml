# Model-written and model-labelled.
version: 1
exercise: flea-circus
samples:
  - name: java-counts
    about: Count grids that are copied back, a passed Scanner, and a new Random for each draw.
    from: samples/java-counts
  - name: java-positions
    about: Position arrays alone, bouncing, the whole grid printed, and squares numbered from 1.
    from: samples/java-positions
  - name: java-objects
    about: Linked Square and Flea objects, shuffling, pauses, and a menu that calls itself.
    from: samples/java-objects
  - name: java-flea-by-flea
    about: All of one flea's jumps before the next flea's, and a list of the empty squares.
    from: samples/java-flea-by-flea
  - name: java-fresh-grid-each-ring
    about: A new grid at each ring, progress lines, and the next direction when one is blocked.
    from: samples/java-counts
    edits:
      - { file: FleaProject.java, find: '            ring();', replace: '            ring(); if (i < 9) System.out.println("Ring " + (i + 1));' }
      - { file: FleaProject.java, find: "for (int r = 0; r < SIZE; r++)\n            for (int c = 0; c < SIZE; c++) {\n                grid[r][c] = temp[r][c];\n                temp[r][c] = 0;\n            }", replace: 'grid = temp; temp = new int[SIZE][SIZE];' }
      - { file: FleaProject.java, find: 'int d = Validator.getRandom(4);', replace: 'jump(r, c, Validator.getRandom(4)); } static void jump(int r, int c, int d) {' }
      - { file: FleaProject.java, find: 'else jump(r, c); // blocked', replace: 'else jump(r, c, d % 4 + 1);' }
  - name: java-quit-value-told-once
    about: Explains its quit value only at the start.
    from: samples/java-positions
    edits:
      - { file: FinalMenu.java, find: ' (0 to quit)', replace: '' }
      - { file: FinalMenu.java, find: '"What is your name? "', replace: '"Enter 500000 rings to stop. What is your name? "' }
      - { file: FinalMenu.java, find: '0, 100000)', replace: '1, 500000); if (n > 100000 && n < 500000) continue' }
      - { file: FinalMenu.java, find: 'n == 0', replace: 'n == 500000' }
  - name: ts-in-place
    about: Changes the grid it is given, and has a Validator of its own.
    from: samples/ts-in-place
    options: { ownValidator: true }
  - name: ts-objects
    about: Flea objects, and the ties as one list of columns and one of rows.
    from: samples/ts-objects
  - name: ts-discarded-draw
    about: Throws a random number away at each jump.
    from: src
    edits:
      - { file: FleaProject.ts, find: 'const direction: number =', replace: 'Validator.getRandomIntWithinRange(1, 6); const direction: number =' }

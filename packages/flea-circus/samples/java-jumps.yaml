# Model-written and model-labelled.
version: 1
exercise: flea-circus
samples:
  - name: java-blocked-stay
    about: A blocked flea stays where it is.
    from: samples/java-counts
    edits:
      - { file: FleaProject.java, find: 'else jump(r, c); // blocked', replace: 'else temp[r][c]++;' }
    fails: [jumps]
  - name: java-blocked-vanish
    about: A blocked flea is lost.
    from: samples/java-counts
    edits:
      - { file: FleaProject.java, find: 'else jump(r, c); // blocked', replace: '' }
    fails: [jumps]
  - name: java-wraps-at-one-wall
    about: Fleas that leave at the top come back at the bottom.
    from: samples/java-counts
    edits:
      - { file: FleaProject.java, find: 'd == 1 && r > 0) temp[r - 1]', replace: 'd == 1) temp[(r + 29) % 30]' }
    fails: [jumps]
  - name: java-off-the-grid
    about: Crashes at the bottom wall.
    from: samples/java-counts
    edits:
      - { file: FleaProject.java, find: 'r < SIZE - 1', replace: 'r < SIZE' }
    fails: [jumps]
  - name: java-jumps-twice
    about: Moves fleas within one grid, so that some jump again.
    from: samples/java-counts
    edits:
      - { file: FleaProject.java, find: 'for (int f = 0; f < grid[r][c]; f++)', replace: 'for (temp = grid; grid[r][c] > 0; grid[r][c]--)' }
      - { file: FleaProject.java, find: 'temp[r][c] = 0;', replace: '' }
    fails: [jumps]
  - name: java-never-cleared
    about: The second grid is never emptied, so the fleas multiply.
    from: samples/java-counts
    edits:
      - { file: FleaProject.java, find: 'temp[r][c] = 0;', replace: '' }
    fails: [jumps]
  - name: java-diagonal
    about: Flea by flea, with diagonal jumps allowed.
    from: samples/java-flea-by-flea
    edits:
      - { file: FleaProject.java, find: 'Math.abs(c - at[1]) != 1', replace: 'Math.abs(c - at[1]) == 0' }
    fails: [jumps]
  - name: java-positions-wrap
    about: Position arrays that wrap round.
    from: samples/java-positions
    edits:
      - { file: FleaProject.java, find: '? from - step :', replace: '? SIDE + 1 - from :' }
    fails: [jumps]
  - name: java-three-directions
    about: Draws three of the four directions.
    from: samples/java-counts
    edits:
      - { file: FleaProject.java, find: 'getRandom(4)', replace: 'getRandom(3)' }
    fails: [random-jumps]
  - name: java-leftover-bound
    about: A bound from a 5 by 5 trial blocks two directions.
    from: samples/java-counts
    edits:
      - { file: FleaProject.java, find: 'r < SIZE - 1', replace: 'r < 4' }
      - { file: FleaProject.java, find: 'c < SIZE - 1', replace: 'c < 4' }
    fails: [random-jumps]
  - name: java-draw-a-square
    about: The fleas of one square share a draw.
    from: samples/java-counts
    edits:
      - { file: FleaProject.java, find: 'for (int f = 0; f < grid[r][c]; f++)', replace: 'if (grid[r][c] > 0)' }
      - { file: FleaProject.java, find: ']++;', replace: '] += grid[r][c];', all: true }
    fails: [random-jumps]
  - name: java-fixed-seed
    about: Every run is the same.
    from: samples/java-counts
    edits:
      - { file: Validator.java, find: "new Random().nextInt(top) + 1;\n    }", replace: 'dice.nextInt(top) + 1; } static Random dice = new Random(42);' }
    fails: [random-jumps]
  - name: java-reset-each-ring
    about: The grid is reset at every ring.
    from: samples/java-counts
    edits:
      - { file: FleaProject.java, find: '            ring();', replace: 'setUp(); ring();' }
    fails: [ring-count]
  - name: java-rounds-of-rounds
    about: Plays N rounds of N rings.
    from: samples/java-counts
    edits:
      - { file: FinalMenu.java, find: 'FleaProject.run(rings);', replace: 'for (int i = 0; i < rings; i++) FleaProject.run(rings);' }
    fails: [ring-count]
  - name: java-ring-too-many
    about: Rings once too often.
    from: samples/java-counts
    edits:
      - { file: FleaProject.java, find: 'i < rings', replace: 'i <= rings' }
    fails: [ring-count]
  - name: java-ring-too-few
    about: Flea by flea, and one ring short.
    from: samples/java-flea-by-flea
    edits:
      - { file: FleaProject.java, find: 'int i = 0; i < rings', replace: 'int i = 1; i < rings' }
    fails: [ring-count]
  - name: java-always-fifty
    about: Ignores the number of rings.
    from: samples/java-counts
    edits:
      - { file: FleaProject.java, find: 'i < rings', replace: 'i < 50' }
    fails: [ring-count]
  - name: java-results-each-ring
    about: Prints the results after every ring.
    from: samples/java-counts
    edits:
      - { file: FleaProject.java, find: "ring();\n        }\n        report();", replace: 'ring(); report(); }' }
    fails: [ring-count]
  - name: java-methods-stay
    about: The fixed methods, with a blocked flea staying.
    from: java/src
    edits:
      - { file: FleaProject.java, find: 'row + ROW_STEPS[direction]', replace: 'Math.max(0, row + ROW_STEPS[direction])' }
    fails: [jumps]

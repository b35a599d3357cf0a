# Model-written and model-labelled. One mistake must not hide another.
version: 1
exercise: flea-circus
samples:
  - name: java-fifty-rings-and-wraps
    about: Ignores the number of rings, and fleas that leave at the top come back at the bottom.
    from: samples/java-counts
    edits:
      - &fifty { file: FleaProject.java, find: 'i < rings', replace: 'i < 50' }
      - { file: FleaProject.java, find: 'd == 1 && r > 0) temp[r - 1]', replace: 'd == 1) temp[(r + 29) % 30]' }
    fails: [ring-count, jumps]
  - name: java-fifty-rings-three-directions
    about: Ignores the number of rings, and draws three of the four directions.
    from: samples/java-counts
    edits:
      - *fifty
      - &three { file: FleaProject.java, find: 'getRandom(4)', replace: 'getRandom(3)' }
    fails: [ring-count, random-jumps]
  - name: java-lost-fleas-three-directions
    about: A blocked flea is lost, and only three directions are drawn.
    from: samples/java-counts
    edits:
      - &lost { file: FleaProject.java, find: 'else jump(r, c); // blocked', replace: '' }
      - *three
    fails: [jumps, random-jumps]
  - name: java-lost-fleas-wrong-results
    about: A blocked flea is lost, and neither result is right.
    from: samples/java-counts
    edits:
      - *lost
      - &count { file: FleaProject.java, find: 'int empty = 0', replace: 'int empty = 1' }
      - &most { file: FleaProject.java, find: 'if (grid[r][c] == max)', replace: 'if (grid[r][c] == max - 1)' }
    fails: [jumps, unoccupied, most-fleas]
  - name: java-restarts-wrong-results
    about: The grid is reset at every ring, and neither result is right.
    from: samples/java-counts
    edits:
      - { file: FleaProject.java, find: '            ring();', replace: 'setUp(); ring();' }
      - *count
      - *most
    fails: [ring-count, unoccupied, most-fleas]
  - name: java-one-grid-never-reset
    about: Moves fleas within one grid, and a later round goes on from the one before.
    from: samples/java-counts
    edits:
      - { file: FleaProject.java, find: 'for (int f = 0; f < grid[r][c]; f++)', replace: 'for (temp = grid; grid[r][c] > 0; grid[r][c]--)' }
      - { file: FleaProject.java, find: 'temp[r][c] = 0;', replace: '' }
      - { file: FleaProject.java, find: "        setUp();\n", replace: '' }
    fails: [jumps, reset]
  - name: java-fifty-rings-never-reset
    about: Ignores the number of rings, and a later round goes on from the one before.
    from: samples/java-counts
    edits:
      - *fifty
      - { file: FleaProject.java, find: "        setUp();\n", replace: '' }
    fails: [ring-count, reset]

# Model-written and model-labelled.
version: 1
exercise: flea-circus
samples:
  - name: ts-imported-validator
    about: Imports the Validator where the course wants one's own.
    from: src
    fails: [names]
    options: { ownValidator: true }
  - name: ts-method-unused
    about: Counts the empty squares without countUnoccupied.
    from: src
    edits:
      - { file: FleaProject.ts, find: '${FleaProject.countUnoccupied(grid)}', replace: '${grid.flat().filter((n) => n === 0).length}' }
    fails: [structure]
  - name: ts-math-random
    about: Uses Math.random outside Validator.
    from: src
    edits:
      - { file: FleaProject.ts, find: 'Validator.getRandomIntWithinRange(0, ROW_STEPS.length - 1)', replace: 'Math.floor(Math.random() * ROW_STEPS.length)' }
    fails: [uses-validator]
  - name: ts-fixed-date
    about: The date is written out.
    from: src
    edits:
      - { file: Heading.ts, find: 'new Date()', replace: 'new Date(2031, 2, 14)' }
    fails: [heading]
  - name: ts-heading-once
    about: Shows the heading once.
    from: src
    edits:
      - { file: FinalMenu.ts, find: "    Heading.show();\n", replace: '' }
      - { file: FinalMenu.ts, find: '    while (', replace: '    Heading.show(); while (' }
    fails: [heading]
  - name: ts-refuses-limit
    about: Refuses 100000.
    from: src
    edits:
      - { file: FinalMenu.ts, find: '100_000', replace: '99_999' }
    fails: [rings-input]
  - name: ts-takes-zero
    about: Plays a round of no rings.
    from: src
    edits:
      - { file: FinalMenu.ts, find: 'MIN_RINGS: number = 1', replace: 'MIN_RINGS: number = 0' }
    fails: [rings-input]
  - name: ts-takes-fractions
    about: Takes 2.5 for a number of rings.
    from: src
    edits:
      - { file: FinalMenu.ts, find: 'getIntWithinRange(prompt', replace: 'getDoubleWithinRange(prompt' }
    fails: [rings-input]
  - name: ts-reset-each-ring
    about: Rings over a fresh grid each time.
    from: src
    edits:
      - { file: FleaProject.ts, find: 'FleaProject.ringBell(grid)', replace: 'FleaProject.ringBell(FleaProject.createGrid())' }
    fails: [ring-count]
  - name: ts-rings-squared
    about: Rings N times N.
    from: src
    edits:
      - { file: FleaProject.ts, find: 'ring < rings;', replace: 'ring < rings * rings;' }
    fails: [ring-count]
  - name: ts-rings-capped
    about: Stops at 1,000 rings.
    from: src
    edits:
      - { file: FleaProject.ts, find: 'ring < rings;', replace: 'ring < Math.min(rings, 1000);' }
    fails: [ring-count]
  - name: ts-blocked-stay
    about: A flea at the right wall may stay.
    from: src
    edits:
      - { file: FleaProject.ts, find: 'column + COLUMN_STEPS[direction]', replace: 'Math.min(column + COLUMN_STEPS[direction], SIZE - 1)' }
    fails: [jumps]
  - name: ts-wraps
    about: Fleas wrap round from bottom to top.
    from: src
    edits:
      - { file: FleaProject.ts, find: 'row + ROW_STEPS[direction]', replace: '(row + ROW_STEPS[direction]) % SIZE' }
    fails: [jumps]
  - name: ts-jumps-twice
    about: Moves fleas within one grid, so that some jump again.
    from: samples/ts-in-place
    edits:
      - { file: FleaProject.ts, find: 'grid.map((row) => [...row])', replace: 'grid' }
    fails: [jumps]
  - name: ts-crashes-before-jumping
    about: Crashes in the round before the first draw.
    from: src
    edits:
      - { file: FleaProject.ts, find: 'flea < grid[row][column]', replace: 'flea < grid[SIZE][column]' }
    fails: [jumps]
  - name: ts-fleas-merge
    about: Fleas that land together become one.
    from: src
    edits:
      - { file: FleaProject.ts, find: '[newColumn]++', replace: '[newColumn] = 1' }
    fails: [jumps]
  - name: ts-three-directions
    about: The last direction never comes up.
    from: src
    edits:
      - { file: FleaProject.ts, find: 'ROW_STEPS.length - 1', replace: 'ROW_STEPS.length - 2' }
    fails: [random-jumps]
  - name: ts-leftover-bound
    about: A small bound blocks two directions.
    from: src
    edits:
      - { file: FleaProject.ts, find: 'newRow >= SIZE', replace: 'newRow > Math.max(row, 4)' }
      - { file: FleaProject.ts, find: 'newColumn >= SIZE', replace: 'newColumn > Math.max(column, 4)' }
    fails: [random-jumps]
  - name: ts-draw-a-square
    about: The fleas of one square share a draw.
    from: samples/ts-in-place
    edits:
      - { file: FleaProject.ts, find: 'grid[r][c]--', replace: 'grid[r][c] -= fleas' }
      - { file: FleaProject.ts, find: 'dc]++', replace: 'dc] += fleas' }
      - { file: FleaProject.ts, find: 'fleas--', replace: 'fleas = 0' }
    fails: [random-jumps]
  - name: ts-skips-last-row
    about: Leaves the last row out of the count.
    from: src
    edits:
      - { file: FleaProject.ts, find: 'row of grid)', replace: 'row of grid.slice(0, -1))' }
    fails: [unoccupied]
  - name: ts-prints-another-count
    about: Calls countUnoccupied, but prints a number of its own.
    from: src
    edits:
      - { file: FleaProject.ts, find: '${FleaProject.countUnoccupied(grid)}', replace: '${FleaProject.countUnoccupied(grid) && 330}' }
    fails: [unoccupied]
  - name: ts-three-ties
    about: Finds every tie, but prints three.
    from: src
    edits:
      - { file: FleaProject.ts, find: 'of most.squares)', replace: 'of most.squares.slice(0, 3))' }
    fails: [most-fleas]
  - name: ts-first-tie
    about: Finds only the first of the fullest squares.
    from: src
    edits:
      - { file: FleaProject.ts, find: '=== most)', replace: '=== most && squares.length === 0)' }
    fails: [most-fleas]
  - name: ts-most-is-random
    about: The highest count is just a random number.
    from: src
    edits:
      - { file: FleaProject.ts, find: '${most.fleas}', replace: '${Validator.getRandomIntWithinRange(3, 9)}' }
    fails: [most-fleas]
  - name: ts-no-reset
    about: Keeps one grid for all rounds.
    from: samples/ts-in-place
    edits:
      - { file: FleaProject.ts, find: "  const grid = createGrid();\n", replace: '' }
      - { file: FleaProject.ts, find: 'export function playRound', replace: "const grid = createGrid();\nexport function playRound" }
    fails: [reset]
  - name: ts-no-thanks
    about: Ends without thanks.
    from: src
    edits:
      - { file: FinalMenu.ts, find: 'Thank You for Playing', replace: 'Bye' }
    fails: [exit]
  - name: ts-exits-at-once
    about: Exits on its first line.
    from: src
    edits:
      - { file: FinalProgram.ts, find: 'FinalMenu.menu();', replace: 'process.exit(0); FinalMenu.menu();' }
    fails: [rings-input]

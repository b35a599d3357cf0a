# Model-written from the handout alone, and model-labelled.
version: 1
exercise: flea-circus
samples:
  - name: blind-10-java-lettered-menu
    from: samples/unseen/java-lettered-menu
  - name: blind-10-java-one-ring-extra
    from: samples/unseen/java-lettered-menu
    edits:
      - { file: FleaProject.java, find: "i < rings", replace: "i <= rings" }
    fails: [ring-count]
  - name: blind-10-java-never-right
    from: samples/unseen/java-lettered-menu
    edits:
      - { file: FleaProject.java, find: "(0, 3)", replace: "(0, 2)" }
    fails: [random-jumps]
  - name: blind-10-java-minutes-for-month
    from: samples/unseen/java-lettered-menu
    edits:
      - { file: OkaforHeading.java, find: "EEE dd-MMM-yyyy", replace: "mm/dd/yyyy" }
    fails: [heading]
  - name: blind-10-java-ties-not-cleared
    from: samples/unseen/java-lettered-menu
    edits:
      - { file: FleaProject.java, find: "best.clear();", replace: "" }
    fails: [most-fleas]
  - name: blind-10-java-zero-quits-table
    from: samples/unseen/java-zero-quits-table
  - name: blind-10-java-stays-at-right-wall
    from: samples/unseen/java-zero-quits-table
    edits:
      - { file: FleaProject.java, find: "c == 29 ? 28", replace: "c == 29 ? 29" }
    fails: [jumps]
  - name: blind-10-java-limit-ten-thousand-and-goodbye
    from: samples/unseen/java-zero-quits-table
    edits:
      - { file: FinalMenu.java, find: "100_000", replace: "10_000" }
      - { file: FinalMenu.java, find: "~ Thank You for Playing ~", replace: "Goodbye!" }
    fails: [rings-input, exit]
  - name: blind-10-java-prints-row-twice
    from: samples/unseen/java-zero-quits-table
    edits:
      - { file: FleaProject.java, find: "s.column() + 1", replace: "s.row() + 1" }
    fails: [most-fleas]
  - name: blind-10-java-again-question-with-map
    from: samples/unseen/java-again-question-with-map
  - name: blind-10-java-board-kept
    from: samples/unseen/java-again-question-with-map
    edits:
      - { file: FleaProject.java, find: "int[][] board = createGrid();", replace: "" }
      - { file: FleaProject.java, find: "static final int COLS = 30;", replace: "static final int COLS = 30;\n    static int[][] board = createGrid();" }
    fails: [reset]
  - name: blind-10-java-own-random
    from: samples/unseen/java-again-question-with-map
    edits:
      - { file: FleaProject.java, find: "Validator.getRandomIntWithinRange(0, n - 1)", replace: "(int) (Math.random() * n)" }
    fails: [uses-validator]
  - name: blind-10-ts-three-item-menu
    from: samples/unseen/ts-three-item-menu
  - name: blind-10-ts-month-from-zero
    from: samples/unseen/ts-three-item-menu
    edits:
      - { file: Heading.ts, find: "d.getMonth() + 1", replace: "d.getMonth()" }
    fails: [heading]
  - name: blind-10-ts-counts-lonely-fleas
    from: samples/unseen/ts-three-item-menu
    edits:
      - { file: FleaProject.ts, find: "if (v === 0)", replace: "if (v <= 1)" }
    fails: [unoccupied]
  - name: blind-10-ts-result-dropped
    from: samples/unseen/ts-three-item-menu
    edits:
      - { file: FleaProject.ts, find: "g = FleaProject.ringBell(g)", replace: "FleaProject.ringBell(g)" }
    fails: [jumps]
  - name: blind-10-ts-word-menu-with-pause
    from: samples/unseen/ts-word-menu-with-pause
  - name: blind-10-ts-one-draw-a-square
    from: samples/unseen/ts-word-menu-with-pause
    edits:
      - { file: FleaProject.ts, find: "for (let f = 0; f < grid[r][c]; f++) {\n        const to = ways[Validator.getRandomIntWithinRange(0, ways.length - 1)];", replace: "const to = ways[Validator.getRandomIntWithinRange(0, ways.length - 1)];\n      for (let f = 0; f < grid[r][c]; f++) {" }
    fails: [random-jumps]
  - name: blind-10-ts-fractions-accepted
    from: samples/unseen/ts-word-menu-with-pause
    edits:
      - { file: FinalMenu.ts, find: "Validator.getIntWithinRange(\"rings", replace: "Validator.getDoubleWithinRange(\"rings" }
    fails: [rings-input]
  - name: blind-10-ts-ready-question
    from: samples/unseen/ts-ready-question
  - name: blind-10-ts-first-winner-only-and-zero-rings
    from: samples/unseen/ts-ready-question
    edits:
      - { file: FleaProject.ts, find: "m.squares.forEach", replace: "m.squares.slice(0, 1).forEach" }
      - { file: FinalMenu.ts, find: "n < 1 ||", replace: "n < 0 ||" }
    fails: [most-fleas, rings-input]
  - name: blind-10-ts-landing-overwrites
    from: samples/unseen/ts-ready-question
    edits:
      - { file: FleaProject.ts, find: "next[to[0]][to[1]]++", replace: "next[to[0]][to[1]] = 1" }
    fails: [jumps]

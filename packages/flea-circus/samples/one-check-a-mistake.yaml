# Model-written and model-labelled.
version: 1
exercise: flea-circus
samples:
  - name: java-free-form
    about: Tables of steps, a redraw at the walls, and a line for each fullest square.
    from: samples/java-free-form
  - name: ts-keeps-history
    about: Sets aside a grid for every ring, so that 100,000 rings outgrow the grader's memory.
    from: src
    edits:
      - file: FleaProject.ts
        find: "    for (let ring = 0; ring < rings; ring++) {\n"
        replace: |2
              const history: number[][][] = [];
              for (let ring = 0; ring < rings; ring++) history.push(FleaProject.createGrid());
              for (let ring = 0; ring < rings; ring++) {
                history[ring] = grid.map((row) => row.slice());
  - name: java-unwired
    about: Its main calls nothing yet, and FleaProject has a syntax error.
    from: java/src
    edits:
      - { file: FinalProgram.java, find: 'FinalMenu.menu();', replace: '// the menu comes later' }
      - { file: FleaProject.java, find: 'int unoccupied = 0;', replace: 'int unoccupied = ;' }
    fails: [builds, rings-input]
    passes: [names, structure, uses-validator, arrays, constants]
  - name: java-refill-and-stay
    about: Blocked fleas stay, and the grid is refilled at every ring.
    from: samples/java-free-form
    edits:
      - &refill { file: FleaProject.java, find: '            hop();', replace: '            fill(); hop();' }
      - &stay { file: FleaProject.java, find: '} while (nr < 0 || nc < 0 || nr >= SIZE || nc >= SIZE);', replace: '} while (false); if (nr < 0 || nc < 0 || nr >= SIZE || nc >= SIZE) { nr = r; nc = c; }' }
    fails: [jumps, ring-count]
  - name: java-refill-and-wrap
    about: Fleas wrap round, and the grid is refilled at every ring.
    from: samples/java-free-form
    edits:
      - *refill
      - { file: FleaProject.java, find: 'r + DOWN[way]', replace: '(r + DOWN[way] + SIZE) % SIZE' }
    fails: [jumps, ring-count]
  - name: java-jumps-anywhere
    about: Fleas land on any square, so that one ring looks like many although none is lost.
    from: samples/java-free-form
    edits:
      - { file: FleaProject.java, find: 'next[nr][nc]++', replace: 'next[Validator.getRandomIntWithinRange(0, 29)][Validator.getRandomIntWithinRange(0, 29)]++' }
    fails: [jumps]
  - name: java-menu-no-heading
    about: The heading is above the first menu and each rings question, but not above later menus.
    from: java/src
    edits:
      - { file: FinalMenu.java, find: 'Heading.show();', replace: 'System.out.println("MAIN MENU");' }
      - { file: FinalMenu.java, find: 'while (askChoice() == PLAY) {', replace: 'Heading.show(); while (askChoice() == PLAY) { Heading.show();' }
    fails: [heading]
  - name: ts-heading-once-behind-crash
    about: Shows the heading once, and crashes at a wall before any menu can come back.
    from: src
    edits:
      - { file: FinalMenu.ts, find: "    Heading.show();\n", replace: '' }
      - { file: FinalMenu.ts, find: '    while (', replace: '    Heading.show(); while (' }
      - { file: FleaProject.ts, find: 'newRow >= SIZE', replace: 'newRow > SIZE' }
    fails: [heading, jumps]
  - name: java-fixed-rings
    about: A right simulation of 50 rings, with no menu.
    from: samples/java-free-form
    edits:
      - &no-menu { file: FinalProgram.java, find: 'FinalMenu.menu();', replace: 'FleaProject.simulate(50);' }
    fails: [heading, rings-input, reset, exit]
  - name: java-fixed-rings-and-stay
    about: No menu, and blocked fleas stay.
    from: samples/java-free-form
    edits: [*no-menu, *stay]
    fails: [heading, rings-input, jumps, reset, exit]
  - name: java-menu-never-asks
    about: The menu plays 50 rings without asking.
    from: samples/java-free-form
    edits:
      - { file: FinalMenu.java, find: 'simulate(askRings())', replace: 'simulate(50)' }
    fails: [rings-input]
  - name: java-long-output
    about: Has no menu, and prints a thousand grids before it ends.
    from: samples/java-free-form
    edits:
      - { file: FinalProgram.java, find: 'FinalMenu.menu();', replace: 'for (int trial = 0; trial < 20; trial++) FleaProject.simulate(50);' }
      - { file: FleaProject.java, find: '            hop();', replace: '            hop(); draw();' }
    fails: [rings-input]
  - name: java-many-ties
    about: Prints a map and three of many ties, counting from 1. Most fleas cannot go down or right, and stay.
    from: samples/java-free-form
    edits:
      - { file: FleaProject.java, find: '} while (nr < 0 || nc < 0 || nr >= SIZE || nc >= SIZE);', replace: '} while (false); if (nr < 0 || nc < 0 || nr > Math.max(r, 3) || nc > Math.max(c, 3)) { nr = r; nc = c; }' }
      - { file: FleaProject.java, find: '        report();', replace: '        draw(); report();' }
      - { file: FleaProject.java, find: 'for (int c = 0; c < SIZE; c++) System.out.printf', replace: 'System.out.printf("Row:%-3d", r + 1); for (int c = 0; c < SIZE; c++) System.out.printf' }
      - { file: FleaProject.java, find: '== most)', replace: '== most && shown < 3)' }
      - { file: FleaProject.java, find: ' fleas at (', replace: ' is found at: (' }
    fails: [jumps, random-jumps, most-fleas]
  - name: java-draw-for-every-square
    about: Draws once for each square, even an empty one, and all its fleas share that.
    from: samples/java-free-form
    edits:
      - { file: FleaProject.java, find: ' for (int f = 0; f < board[r][c]; f++) {', replace: ' {' }
      - { file: FleaProject.java, find: 'next[nr][nc]++', replace: 'next[nr][nc] += board[r][c]' }
    fails: [random-jumps]
  - name: ts-draw-for-every-square
    about: The same, with the handout's methods.
    from: src
    edits:
      - { file: FleaProject.ts, find: 'for (let flea = 0; flea < grid[row][column]; flea++) {', replace: '{' }
      - { file: FleaProject.ts, find: 'column, landed);', replace: 'column, landed, grid[row][column]);' }
      - { file: FleaProject.ts, find: 'landed: number[][]): void', replace: 'landed: number[][], fleas: number): void' }
      - { file: FleaProject.ts, find: '[newColumn]++', replace: '[newColumn] += fleas' }
    fails: [random-jumps]
  - name: java-leans-right
    about: Correct, though fleas go right far more often than any other way.
    from: samples/java-free-form
    edits:
      - { file: FleaProject.java, find: 'Validator.getRandomIntWithinRange(0, 3)', replace: 'Math.min(3, Validator.getRandomIntWithinRange(0, 5))' }
  - name: ts-lost-fleas-three-directions
    about: With the handout's methods, blocked fleas are lost and one direction never comes up.
    from: src
    edits:
      - { file: FleaProject.ts, find: 'ROW_STEPS.length - 1', replace: 'ROW_STEPS.length - 2' }
      - { file: FleaProject.ts, find: '    } while (newRow', replace: '    } while (false); if (!(newRow' }
      - { file: FleaProject.ts, find: 'newColumn >= SIZE);', replace: 'newColumn >= SIZE))' }
    fails: [jumps, random-jumps]
  - name: java-rings-asked-in-simulation
    about: The menu reads the choice, but FleaProject asks for the rings.
    from: samples/java-free-form
    edits:
      - { file: FinalMenu.java, find: 'simulate(askRings())', replace: 'play()' }
      - { file: FinalMenu.java, find: 'return Validator.getIntWithinRange(prompt, MIN_RINGS, MAX_RINGS);', replace: 'return 0;' }
      - { file: FleaProject.java, find: '    public static void simulate', replace: "    static void play() { simulate(Validator.getIntWithinRange(\"Bell? \", 1, 100000)); }\n    public static void simulate" }
    fails: [structure]
  - name: ts-landings-dropped
    about: Ignores the grid that ringBell returns.
    from: src
    edits:
      - { file: FleaProject.ts, find: 'grid = FleaProject.ringBell', replace: 'FleaProject.ringBell' }
    fails: [jumps]
  - name: ts-two-fleas-a-square
    about: Starts with two fleas on each square, but its other methods are right.
    from: src
    edits:
      - { file: FleaProject.ts, find: 'gridFilledWith(1)', replace: 'gridFilledWith(2)' }
    fails: [reset]
    passes: [jumps, random-jumps, unoccupied, most-fleas]

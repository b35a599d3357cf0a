# Model-written with no sight of the checks, and model-labelled.
version: 1
exercise: flea-circus
audit-only: true
samples:
  - name: fixed-methods
    about: "Keeps the handout's methods, with nested records and a line for each fullest square."
    from: samples/varied/fixed-methods
  - name: position-arrays
    about: "Keeps x and y for each flea, bounces at walls, and asks for the rings first."
    from: samples/varied/position-arrays
  - name: prints-grid
    about: "Sits in a package, prints the whole grid, and quits on Q at the rings prompt."
    from: samples/varied/prints-grid
  - name: letter-menu
    about: "A lettered menu, a flat array, legal moves only, and a table of results."
    from: samples/varied/letter-menu
  - name: zero-exits
    about: "A recursive menu, a padded grid, percentage rolls, and results in sentences."
    from: samples/varied/zero-exits
  - name: flea-table
    about: "Passes a Validator object around, and keeps a row and column for each flea."
    from: samples/varied/flea-table
  - name: position-arrays-one-ring-short
    about: "The ring loop starts at 1 and stops before the last ring."
    from: samples/varied/position-arrays
    edits: [{ file: FleaProject.java, find: "b <= rings", replace: "b < rings" }]
    fails: [ring-count]
  - name: prints-grid-drops-ties
    about: "Only the last of the tied squares is printed."
    from: samples/varied/prints-grid
    edits: [{ file: FleaProject.java, find: "where += \"[\"", replace: "where = \"[\"" }]
    fails: [most-fleas]
  - name: zero-exits-stays-at-wall
    about: "A flea that draws a wall stays where it is."
    from: samples/varied/zero-exits
    edits: [{ file: FleaProject.java, find: "b2 > N) hop(a, b);", replace: "b2 > N) later[a][b]++;" }]
    fails: [jumps]
  - name: flea-table-refuses-maximum
    about: "Exactly 100000 rings is refused."
    from: samples/varied/flea-table
    edits: [{ file: Validator.java, find: "n <= MOST", replace: "n < MOST" }]
    fails: [rings-input]
  - name: netbeans-rules-menu
    about: A NetBeans project with rules and about entries, and results in sentences.
    from: samples/varied/netbeans-rules-menu
  - name: big-top-banner
    about: An ASCII tent, flea coordinates that bounce, the whole grid printed, and a Y/N question.
    from: samples/varied/big-top-banner
  - name: eclipse-letter-menu
    about: An Eclipse package with a P/H/Q menu, legal moves in a string and ties in a printed list.
    from: samples/varied/eclipse-letter-menu
  - name: pasted-corner-cases
    about: A recursive rambling menu, nine pasted wall cases and a table of ties.
    from: samples/varied/pasted-corner-cases
  - name: sentinel-flat-array
    about: A quit value of -999, flat arrays and a printf table with extra statistics.
    from: samples/varied/sentinel-flat-array
  - name: fixed-methods-chatty
    about: The fixed methods, an A/B/X menu and chatty results that give the column before the row.
    from: samples/varied/fixed-methods-chatty
  - name: big-top-banner-stays-at-wall
    about: A flea that draws north at the top wall stays put.
    from: samples/varied/big-top-banner
    edits:
    - file: FleaProject.java
      find: if (fleaY[f] == 0) fleaY[f]++; else fleaY[f]--;
      replace: if (fleaY[f] > 0) fleaY[f]--;
    fails:
    - jumps
  - name: netbeans-rules-menu-extra-ring
    about: The bell rings once too often.
    from: samples/varied/netbeans-rules-menu
    edits:
    - file: FleaProject.java
      find: r < rings
      replace: r <= rings
    fails:
    - ring-count
  - name: eclipse-letter-menu-first-tie-only
    about: Only the first of the tied squares is listed.
    from: samples/varied/eclipse-letter-menu
    edits:
    - file: FleaProject.java
      find: if (board[r][c] == max) spots
      replace: if (spots.isEmpty()) spots
    fails:
    - most-fleas
  - name: pasted-corner-cases-accepts-zero
    about: Zero rings are accepted.
    from: samples/varied/pasted-corner-cases
    edits:
    - file: FinalMenu.java
      find: check(1, 100000)
      replace: check(0, 100000)
    fails:
    - rings-input
  - name: ts-imported-validator-2
    about: TypeScript with the imported Validator, flea objects and results in sentences, without the fixed methods.
    from: samples/varied/ts-imported-validator
  - name: ts-own-validator
    about: TypeScript with its own Validator, the fixed methods, and dotted results with R and C.
    from: samples/varied/ts-own-validator
  - name: bare-quit-value
    about: "A minimalist with one prompt, -1 to quit, flat arrays and two short lines of results."
    from: samples/varied/bare-quit-value
  - name: big-top-statistics
    about: "A show-off with a lettered menu, a banner and a report full of extra statistics."
    from: samples/varied/big-top-statistics
  - name: c-habits-parallel
    about: "A C programmer with parallel arrays, rand() % 4, bouncing walls and 0 to exit."
    from: samples/varied/c-habits-parallel
  - name: polite-second-language
    about: "Second-language English with Spanish names, rings asked first, and the fixed methods of the handout."
    from: samples/varied/polite-second-language
  - name: patched-with-flags
    about: "Patched until it worked, with a padded grid, flags, typos and a recursive menu."
    from: samples/varied/patched-with-flags
  - name: packaged-flea-objects
    about: "Read ahead to packages, Flea objects, an enum and toString, with a yes/no menu."
    from: samples/varied/packaged-flea-objects
  - name: c-habits-parallel-month-from-zero
    about: "Forgets that Calendar counts months from 0, so the date is wrong."
    from: samples/varied/c-habits-parallel
    edits: [{ file: Heading.java, find: "tm.get(Calendar.MONTH) + 1", replace: "tm.get(Calendar.MONTH)" }]
    fails: [heading]
  - name: packaged-flea-objects-extra-ring
    about: "Rings the bell once too often."
    from: samples/varied/packaged-flea-objects
    edits: [{ file: FleaProject.java, find: "ring < rings", replace: "ring <= rings" }]
    fails: [ring-count]
  - name: patched-with-flags-counts-padding
    about: "Counts the padding round the grid as unoccupied squares."
    from: samples/varied/patched-with-flags
    edits: [{ file: FleaProject.java, find: "SIZE * SIZE - used", replace: "grid.length * grid.length - used" }]
    fails: [unoccupied]
  - name: big-top-statistics-refuses-limit
    about: "Refuses exactly 100,000 rings."
    from: samples/varied/big-top-statistics
    edits: [{ file: Validator.java, find: "n <= hi", replace: "n < hi" }]
    fails: [rings-input]
  - name: murach-console
    about: "Textbook Validator with Scanner and prompt parameters, rings first and Continue afterwards, results built as one string."
    from: samples/varied/murach-console
  - name: ringmaster-voice
    about: "A packaged showman with a three-item menu, parallel arrays of flea positions and a bounce at the walls."
    from: samples/varied/ringmaster-voice
  - name: sentinel-report
    about: "Quits on -1 at the rings prompt, chooses among legal moves and prints a printf table."
    from: samples/varied/sentinel-report
  - name: letter-menu-map
    about: "A letter menu, separate cases for corners and walls, and the whole grid printed before the results."
    from: samples/varied/letter-menu-map
  - name: fixed-methods-javadoc
    about: "Keeps the fixed methods, with nested records, compass letters and a menu where 0 exits."
    from: samples/varied/fixed-methods-javadoc
  - name: flat-array-recursion
    about: "Flat arrays, the simulation in a constructor, toString results, and recursion for every retry."
    from: samples/varied/flat-array-recursion
  - name: murach-console-drops-ties
    about: "Keeps only the last of the squares that tie."
    from: samples/varied/murach-console
    edits: [{ file: FleaProject.java, find: "if (before[r][c] > high)", replace: "if (before[r][c] >= high)" }]
    fails: [most-fleas]
  - name: ringmaster-voice-stays-at-wall
    about: "A flea that meets a wall stays where it is."
    from: samples/varied/ringmaster-voice
    edits: [{ file: FleaProject.java, find: "return spot - step;", replace: "return spot;" }]
    fails: [jumps]
  - name: letter-menu-map-stale-empty-count
    about: "The field that counts empty squares is not cleared, so later rounds add to it."
    from: samples/varied/letter-menu-map
    edits: [{ file: FleaProject.java, find: "    zeros = 0;\n", replace: "" }]
    # First labelled with `reset` too, but each round does start from one flea a square.
    fails: [unoccupied]
  - name: flat-array-recursion-accepts-zero
    about: "The lowest number of rings is 0 instead of 1."
    from: samples/varied/flat-array-recursion
    edits: [{ file: FinalMenu.java, find: "FEWEST = 1;", replace: "FEWEST = 0;" }]
    fails: [rings-input]
  - name: ringmaster-report
    about: A strong student with a boxed heading, a lettered menu, an object for each show and a dotted report with a percentage.
    from: samples/varied/ringmaster-report
  - name: static-steps-table
    about: A strong student who uses the handout's methods, quits on -1 and prints the fullest squares as a table.
    from: samples/varied/static-steps-table
  - name: flea-positions-package
    about: An average student with a package line, a position for each flea, bouncing walls and a Continue question. The heading is shown once, before the menu's loop.
    from: samples/varied/flea-positions-package
    fails: [heading]
  - name: prints-whole-grid
    about: An average student who rolls out of 100 and prints the whole grid before the statistics.
    from: samples/varied/prints-whole-grid
  - name: nine-cases-copied
    about: A weak student with a recursive yes or no menu, nine copied wall cases and bare coordinates.
    from: samples/varied/nine-cases-copied
  - name: flat-array-pause
    about: A weak student with flat arrays of 900 boxes, an a or b menu and a pause for Enter after the results.
    from: samples/varied/flat-array-pause
  - name: ringmaster-report-extra-ring
    about: The loop rings the bell once too often.
    from: samples/varied/ringmaster-report
    edits: [{ file: FleaProject.java, find: "i < rings", replace: "i <= rings" }]
    fails: [ring-count]
  - name: prints-whole-grid-drops-ties
    about: Each tied square overwrites the one before, so only the last is printed.
    from: samples/varied/prints-whole-grid
    edits: [{ file: FleaProject.java, find: "where += ", replace: "where = " }]
    fails: [most-fleas]
  - name: nine-cases-copied-accepts-zero
    about: Zero rings is accepted.
    from: samples/varied/nine-cases-copied
    edits: [{ file: Validator.java, find: "x<1||", replace: "x<0||" }]
    fails: [rings-input]
  - name: flat-array-pause-wraps-left
    about: A flea at the left wall can jump to the far end of the row above.
    from: samples/varied/flat-array-pause
    edits: [{ file: FleaProject.java, find: "a % THIRTY != 0", replace: "a != 0" }]
    fails: [jumps]
  - name: wordy-ringmaster
    about: "Correct; wordy, with typos in the key words and one sentence for each tied square."
    from: samples/varied/wordy-ringmaster
  - name: flat-cryptic
    about: "Correct; flat arrays, terse output, a debugging total left in, and 0 offered to quit."
    from: samples/varied/flat-cryptic
  - name: tracked-fleas
    about: "Correct; keeps each flea's position, bounces off walls, and prints the grid and extra statistics."
    from: samples/varied/tracked-fleas
  - name: packaged-border
    about: "Correct; a package line, a recursive menu, a padded grid, and squares called boxes and written row-column."
    from: samples/varied/packaged-border
  - name: in-place-hops
    about: "Fleas move within one grid, so those going down or right jump again in the same ring (jumps); only the first of tied squares is printed (most-fleas)."
    from: samples/varied/in-place-hops
    fails: [jumps, most-fleas]
  - name: wall-sitters
    about: "A flea blocked by a wall stays (jumps); the heading is shown once, in main, not with each menu (heading)."
    from: samples/varied/wall-sitters
    fails: [jumps, heading]
  - name: three-way-dice
    about: "The random range omits its top value, so no flea goes right (random-jumps); exclusive bounds refuse 100000 (rings-input)."
    from: samples/varied/three-way-dice
    fails: [random-jumps, rings-input]
  - name: record-keeper
    about: "The fullest square is the record over all rings (most-fleas); FleaProject has its own Random (uses-validator)."
    from: samples/varied/record-keeper
    fails: [most-fleas, uses-validator]
  - name: leftover-grid
    about: "The grid carries over to the next round (reset); the goodbye is Thanks for playing, not the required words (exit)."
    from: samples/varied/leftover-grid
    fails: [reset, exit]
  - name: chatty-every-ring
    about: "Results are printed after every ring (ring-count); nothing is final (constants); the date is typed in (heading)."
    from: samples/varied/chatty-every-ring
    fails: [ring-count, constants, heading]
  - name: menu-does-all
    about: "The simulation is in FinalMenu and FleaProject holds only constants (structure); text or a fraction at the rings prompt crashes it (rings-input)."
    from: samples/varied/menu-does-all
    fails: [structure, rings-input]
  - name: podium-of-three
    about: "The count of empty squares skips the first row and column (unoccupied); ties are cut off at three (most-fleas)."
    from: samples/varied/podium-of-three
    fails: [unoccupied, most-fleas]
  - name: clerk-follows-handout
    about: "Keeps the fixed methods."
    from: samples/varied/clerk-follows-handout
  - name: ringmaster-another-show
    about: "Rings first, bouncing fleas and a yes/no question."
    from: samples/varied/ringmaster-another-show
  - name: lab-tech-percentages
    about: "A flat array, a results table and Q to quit."
    from: samples/varied/lab-tech-percentages
  - name: hotel-letter-menu
    about: "Flea objects, a letter menu and prose results."
    from: samples/varied/hotel-letter-menu
  - name: mechanic-terse-dump
    about: "A recursive menu and a dump of the grid."
    from: samples/varied/mechanic-terse-dump
  - name: coach-match-report
    about: "A three-item menu and a map of counts."
    from: samples/varied/coach-match-report
  - name: hotel-letter-menu-one-ring-short
    about: "Rings once too few."
    from: samples/varied/hotel-letter-menu
    edits: [{ file: FleaProject.java, find: "i <= rings", replace: "i < rings" }]
    fails: [ring-count]
  - name: clerk-follows-handout-drops-ties
    about: "Only the first fullest square is kept."
    from: samples/varied/clerk-follows-handout
    edits: [{ file: FleaProject.java, find: "== best)", replace: "== best && list.isEmpty())" }]
    fails: [most-fleas]
  - name: padded-layers
    about: "A walled three-dimensional array, two coins a jump, and an IDE's folders."
    from: samples/varied/padded-layers
  - name: shuffled-points
    about: "Shuffled lists of points, pauses for Enter, and results under titles."
    from: samples/varied/shuffled-points
  - name: one-flea-at-a-time
    about: "Each flea makes all of its jumps before the next one starts."
    from: samples/varied/one-flea-at-a-time
  - name: nine-cases
    about: "A case for each wall and corner, a menu of words, and a numbered list of ties."
    from: samples/varied/nine-cases
  - name: queues-and-enum
    about: "Queues of flea objects, a name prompt and a histogram."
    from: samples/varied/queues-and-enum
  - name: ts-pipelines
    about: "Array methods, and squares printed as objects."
    from: samples/varied/ts-pipelines
  - name: ts-in-place-2
    about: "Changes the grid that it is given, and prints squares as R3C7."
    from: samples/varied/ts-in-place
  - name: ts-own-validator-2
    about: "Its own Validator, jumps by angle, and ties in console.table."
    from: samples/varied/ts-own-validator-2
  - name: padded-layers-wall-keeps-flea
    about: "A flea that meets a wall stays put."
    from: samples/varied/padded-layers
    edits:
      - file: src/finalproject/FleaProject.java
        find: "if(wall[a][b]) continue; //try agian"
        replace: "if(wall[a][b]){ a=i; b=j; }"
    fails: [jumps]
    passes: [names, structure, uses-validator, arrays, constants, heading, rings-input, ring-count, random-jumps, unoccupied, most-fleas, reset, exit]
  - name: padded-layers-diagonal
    about: "Both coins are used as steps, so every jump is diagonal."
    from: samples/varied/padded-layers
    edits:
      - file: src/finalproject/FleaProject.java
        find: "if(sideways) b+=step; else a+=step;"
        replace: "b+=step; a+=sideways?1:-1;"
    fails: [jumps]
    passes: [names, structure, uses-validator, arrays, constants, heading, rings-input, ring-count, unoccupied, most-fleas, reset, exit]
  - name: padded-layers-set-up-once
    about: "The grid is filled before the loop only."
    from: samples/varied/padded-layers
    edits:
      - file: src/finalproject/FinalMenu.java
        find: "      fp.setup();\n"
        replace: ""
      - file: src/finalproject/FinalMenu.java
        find: "while(go==true){"
        replace: "fp.setup();\n    while(go==true){"
    fails: [reset]
    passes: [names, structure, uses-validator, arrays, constants, heading, rings-input, ring-count, jumps, random-jumps, unoccupied, most-fleas, exit]
  - name: padded-layers-stale-ties
    about: "Squares that led earlier are never dropped from the list."
    from: samples/varied/padded-layers
    edits:
      - file: src/finalproject/FleaProject.java
        find: "big=v; s=\"\";"
        replace: "big=v;"
    fails: [most-fleas]
    passes: [names, structure, uses-validator, arrays, constants, heading, rings-input, ring-count, jumps, random-jumps, unoccupied, reset, exit]
  - name: padded-layers-counts-the-walls
    about: "The empty count takes in the border of the array."
    from: samples/varied/padded-layers
    edits:
      - file: src/finalproject/FleaProject.java
        find: "//System.out.println(cur);"
        replace: "z=0;\n    for(int[] row:g[cur]) for(int v:row) if(v==0) z++;"
    fails: [unoccupied]
    passes: [names, structure, uses-validator, arrays, constants, heading, rings-input, ring-count, jumps, random-jumps, most-fleas, reset, exit]
  - name: shuffled-points-minutes-for-month
    about: "The date pattern has mm for the month."
    from: samples/varied/shuffled-points
    edits:
      - file: Heading.java
        find: "dd-MMM-yy hh:mm a"
        replace: "mm/dd/yyyy"
    fails: [heading]
    passes: [names, structure, uses-validator, arrays, constants, rings-input, ring-count, jumps, random-jumps, unoccupied, most-fleas, reset, exit]
  - name: shuffled-points-shuffles-outside
    about: "FleaProject shuffles for itself."
    from: samples/varied/shuffled-points
    edits:
      - file: FleaProject.java
        find: "p.setLocation(Validator.pick(near));"
        replace: "Collections.shuffle(near);\n\t\t\tp.setLocation(near.get(0));"
    fails: [uses-validator]
    passes: [names, structure, arrays, constants, heading, rings-input, ring-count, jumps, random-jumps, unoccupied, most-fleas, reset, exit]
  - name: shuffled-points-never-back-to-edge
    about: "A flea never jumps into the first row or column from the second."
    from: samples/varied/shuffled-points
    edits:
      - file: FleaProject.java
        find: "p.x > 0"
        replace: "p.x > 1"
      - file: FleaProject.java
        find: "p.y > 0"
        replace: "p.y > 1"
    fails: [random-jumps]
    passes: [names, structure, uses-validator, arrays, constants, heading, rings-input, ring-count, jumps, unoccupied, most-fleas, reset, exit]
  - name: shuffled-points-prints-occupied
    about: "Prints the occupied count as the vacant one."
    from: samples/varied/shuffled-points
    edits:
      - file: FleaProject.java
        find: "SIDE * SIDE - tally.size()"
        replace: "tally.size()"
    fails: [unoccupied]
    passes: [names, structure, uses-validator, arrays, constants, heading, rings-input, ring-count, jumps, random-jumps, most-fleas, reset, exit]
  - name: one-flea-at-a-time-one-ring-over
    about: "The loop counts from 0 up to and including the rings."
    from: samples/varied/one-flea-at-a-time
    edits:
      - file: FleaProject.java
        find: "int k = 1;"
        replace: "int k = 0;"
    fails: [ring-count]
    passes: [names, structure, uses-validator, arrays, constants, heading, rings-input, jumps, random-jumps, unoccupied, most-fleas, reset, exit]
  - name: one-flea-at-a-time-one-draw-a-flea
    about: "A flea draws once and keeps its direction for the round."
    from: samples/varied/one-flea-at-a-time
    edits:
      - file: FleaProject.java
        find: "                double d = Validator.rand();\n"
        replace: ""
      - file: FleaProject.java
        find: "int x = f / 30, y = f % 30;"
        replace: "int x = f / 30, y = f % 30;\n            double d = Validator.rand();"
    fails: [random-jumps]
    passes: [names, structure, uses-validator, arrays, constants, heading, rings-input, ring-count, jumps, unoccupied, most-fleas, reset, exit]
  - name: one-flea-at-a-time-wraps-and-one-over
    about: "Wraps round, and rings once too often."
    from: samples/varied/one-flea-at-a-time
    edits:
      - file: FleaProject.java
        find: "int k = 1;"
        replace: "int k = 0;"
      - file: FleaProject.java
        find: "x == 0 ? 1"
        replace: "x == 0 ? 29"
      - file: FleaProject.java
        find: "x == 29 ? 28"
        replace: "x == 29 ? 0"
      - file: FleaProject.java
        find: "y == 0 ? 1"
        replace: "y == 0 ? 29"
      - file: FleaProject.java
        find: "y == 29 ? 28"
        replace: "y == 29 ? 0"
    fails: [ring-count, jumps]
    passes: [names, structure, uses-validator, arrays, constants, heading, rings-input, random-jumps, unoccupied, most-fleas, reset, exit]
  - name: one-flea-at-a-time-month-zero-first-tie-no-limit
    about: "The month counts from 0, one tie is printed, and there is no upper limit."
    from: samples/varied/one-flea-at-a-time
    edits:
      - file: Heading.java
        find: "(c.get(Calendar.MONTH) + 1)"
        replace: "c.get(Calendar.MONTH)"
      - file: FleaProject.java
        find: "if (land[i] == max)"
        replace: "if (land[i] == max) {"
      - file: FleaProject.java
        find: "i / 30 + 1);"
        replace: "i / 30 + 1);\n                break;\n            }"
      - file: Validator.java
        find: "n <= FinalMenu.MOST"
        replace: "FinalMenu.MOST > 0"
    fails: [heading, most-fleas, rings-input]
    passes: [names, structure, uses-validator, arrays, constants, ring-count, jumps, random-jumps, unoccupied, reset, exit]
  - name: nine-cases-missing-break
    about: "A flea that jumps left also jumps right, and can leave the array."
    from: samples/varied/nine-cases
    edits:
      - file: FleaProject.java
        find: "temp[r][c - 1]++; break;"
        replace: "temp[r][c - 1]++;"
    fails: [jumps]
    passes: [names, structure, uses-validator, arrays, constants]
  - name: nine-cases-temp-not-cleared
    about: "The spare grid is never emptied, so fleas multiply."
    from: samples/varied/nine-cases
    edits:
      - file: FleaProject.java
        find: "\t\t\t\ttemp[r][c] = 0;\n"
        replace: ""
    fails: [jumps]
    passes: [names, structure, uses-validator, arrays, constants, heading, unoccupied, most-fleas, exit]
  - name: nine-cases-asks-again-once
    about: "The range is tested with if, so a second bad number gets through."
    from: samples/varied/nine-cases
    edits:
      - file: FinalMenu.java
        find: "while (rings < 1"
        replace: "if (rings < 1"
    fails: [rings-input]
    passes: [names, structure, uses-validator, arrays, constants, heading, ring-count, jumps, random-jumps, unoccupied, most-fleas, reset, exit]
  - name: nine-cases-one-flea-a-square
    about: "Only one flea of each square jumps, and the rest vanish."
    from: samples/varied/nine-cases
    edits:
      - file: FleaProject.java
        find: "f < board[r][c];"
        replace: "f < 1 && board[r][c] > 0;"
    fails: [jumps]
    passes: [names, structure, uses-validator, arrays, constants, heading, rings-input, unoccupied, most-fleas, reset, exit]
  - name: nine-cases-results-each-ring-no-thanks
    about: "Prints the results at every ring, and says only goodbye."
    from: samples/varied/nine-cases
    edits:
      - file: FinalMenu.java
        find: "FleaProject.jump();\n\t\t\t\t}\n\t\t\t\tFleaProject.results();"
        replace: "FleaProject.jump();\n\t\t\t\t\tFleaProject.results();\n\t\t\t\t}"
      - file: FinalProgram.java
        find: "Thank You For Playing"
        replace: "Goodbye"
    fails: [ring-count, exit]
    passes: [names, structure, uses-validator, arrays, constants, heading, jumps, random-jumps, unoccupied, most-fleas, reset]
  - name: queues-and-enum-three-ways
    about: "West never comes up."
    from: samples/varied/queues-and-enum
    edits:
      - file: FleaProject.java
        find: "v.roll(4)"
        replace: "v.roll(3)"
    fails: [random-jumps]
    passes: [names, structure, uses-validator, arrays, constants, heading, rings-input, ring-count, jumps, unoccupied, most-fleas, reset, exit]
  - name: queues-and-enum-crashes-in-results
    about: "The results look one past the highest count, and crash in every round."
    from: samples/varied/queues-and-enum
    edits:
      - file: FleaProject.java
        find: "byCount.lastEntry().getValue()"
        replace: "byCount.get(byCount.lastKey() + 1).toString()"
    fails: [most-fleas]
    passes: [unoccupied, names, structure, uses-validator, arrays, constants]
  - name: queues-and-enum-heading-once-falls-off
    about: "Shows the heading once, and fleas fall off the edge."
    from: samples/varied/queues-and-enum
    edits:
      - file: FinalMenu.java
        find: "            Heading.display();\n"
        replace: ""
      - file: FinalMenu.java
        find: "int answer = AGAIN;"
        replace: "int answer = AGAIN;\n        Heading.display();"
      - file: FleaProject.java
        find: "c >= SIZE) send(f, from);"
        replace: "c >= SIZE) return;"
    fails: [heading, jumps]
    passes: [names, structure, uses-validator, arrays, constants, rings-input, ring-count, random-jumps, unoccupied, most-fleas, reset, exit]
  - name: ts-pipelines-shared-rows
    about: "Every row of a grid is the same array."
    from: samples/varied/ts-pipelines
    edits:
      - file: FleaProject.ts
        find: "Array.from({ length: SIZE }, () => Array(SIZE).fill(n))"
        replace: "Array(SIZE).fill(Array(SIZE).fill(n))"
    fails: [jumps]
    passes: [names, structure, uses-validator, arrays, constants]
  - name: ts-pipelines-always-one-ring
    about: "Each ring starts from a fresh grid."
    from: samples/varied/ts-pipelines
    edits:
      - file: FleaProject.ts
        find: "(g) => this.ringBell(g)"
        replace: "() => this.ringBell(this.createGrid())"
    fails: [ring-count]
    passes: [names, structure, uses-validator, arrays, constants, heading, rings-input, jumps, random-jumps, unoccupied, most-fleas, reset, exit]
  - name: ts-in-place-alias-not-copy
    about: "The copy of the grid is the grid itself, so fleas jump again."
    from: samples/varied/ts-in-place
    edits:
      - file: FleaProject.ts
        find: "JSON.parse(JSON.stringify(grid))"
        replace: "grid"
    fails: [jumps]
    passes: [names, structure, uses-validator, arrays, constants, heading, rings-input, ring-count, random-jumps, unoccupied, most-fleas, reset, exit]
  - name: ts-in-place-weekday-for-day
    about: "The heading uses getDay."
    from: samples/varied/ts-in-place
    edits:
      - file: Heading.ts
        find: "d.getDate()"
        replace: "d.getDay()"
    fails: [heading]
    passes: [names, structure, uses-validator, arrays, constants, rings-input, ring-count, jumps, random-jumps, unoccupied, most-fleas, reset, exit]
  - name: ts-own-validator-fractions-and-lowest
    about: "Takes 2.5 rings, and sorts the squares the wrong way."
    from: samples/varied/ts-own-validator-2
    edits:
      - file: Validator.ts
        find: "!Number.isInteger(n)"
        replace: "Number.isNaN(n)"
      - file: FleaProject.ts
        find: "b.n - a.n"
        replace: "a.n - b.n"
    fails: [rings-input, most-fleas]
    passes: [names, structure, uses-validator, arrays, constants, heading, ring-count, jumps, random-jumps, unoccupied, reset, exit]
  - name: java-lettered-menu
    from: samples/varied/java-lettered-menu
  - name: java-one-ring-extra
    from: samples/varied/java-lettered-menu
    edits:
      - { file: FleaProject.java, find: "i < rings", replace: "i <= rings" }
    fails: [ring-count]
  - name: java-never-right
    from: samples/varied/java-lettered-menu
    edits:
      - { file: FleaProject.java, find: "(0, 3)", replace: "(0, 2)" }
    fails: [random-jumps]
  - name: java-minutes-for-month
    from: samples/varied/java-lettered-menu
    edits:
      - { file: OkaforHeading.java, find: "EEE dd-MMM-yyyy", replace: "mm/dd/yyyy" }
    fails: [heading]
  - name: java-ties-not-cleared
    from: samples/varied/java-lettered-menu
    edits:
      - { file: FleaProject.java, find: "best.clear();", replace: "" }
    fails: [most-fleas]
  - name: java-zero-quits-table
    from: samples/varied/java-zero-quits-table
  - name: java-stays-at-right-wall
    from: samples/varied/java-zero-quits-table
    edits:
      - { file: FleaProject.java, find: "c == 29 ? 28", replace: "c == 29 ? 29" }
    fails: [jumps]
  - name: java-limit-ten-thousand-and-goodbye
    from: samples/varied/java-zero-quits-table
    edits:
      - { file: FinalMenu.java, find: "100_000", replace: "10_000" }
      - { file: FinalMenu.java, find: "~ Thank You for Playing ~", replace: "Goodbye!" }
    fails: [rings-input, exit]
  - name: java-prints-row-twice
    from: samples/varied/java-zero-quits-table
    edits:
      - { file: FleaProject.java, find: "s.column() + 1", replace: "s.row() + 1" }
    fails: [most-fleas]
  - name: java-again-question-with-map
    from: samples/varied/java-again-question-with-map
  - name: java-board-kept
    from: samples/varied/java-again-question-with-map
    edits:
      - { file: FleaProject.java, find: "int[][] board = createGrid();", replace: "" }
      - { file: FleaProject.java, find: "static final int COLS = 30;", replace: "static final int COLS = 30;\n    static int[][] board = createGrid();" }
    fails: [reset]
  - name: java-own-random
    from: samples/varied/java-again-question-with-map
    edits:
      - { file: FleaProject.java, find: "Validator.getRandomIntWithinRange(0, n - 1)", replace: "(int) (Math.random() * n)" }
    fails: [uses-validator]
  - name: ts-three-item-menu
    from: samples/varied/ts-three-item-menu
  - name: ts-month-from-zero
    from: samples/varied/ts-three-item-menu
    edits:
      - { file: Heading.ts, find: "d.getMonth() + 1", replace: "d.getMonth()" }
    fails: [heading]
  - name: ts-counts-lonely-fleas
    from: samples/varied/ts-three-item-menu
    edits:
      - { file: FleaProject.ts, find: "if (v === 0)", replace: "if (v <= 1)" }
    fails: [unoccupied]
  - name: ts-result-dropped
    from: samples/varied/ts-three-item-menu
    edits:
      - { file: FleaProject.ts, find: "g = FleaProject.ringBell(g)", replace: "FleaProject.ringBell(g)" }
    fails: [jumps]
  - name: ts-word-menu-with-pause
    from: samples/varied/ts-word-menu-with-pause
  - name: ts-one-draw-a-square
    from: samples/varied/ts-word-menu-with-pause
    edits:
      - { file: FleaProject.ts, find: "for (let f = 0; f < grid[r][c]; f++) {\n        const to = ways[Validator.getRandomIntWithinRange(0, ways.length - 1)];", replace: "const to = ways[Validator.getRandomIntWithinRange(0, ways.length - 1)];\n      for (let f = 0; f < grid[r][c]; f++) {" }
    fails: [random-jumps]
  - name: ts-fractions-accepted
    from: samples/varied/ts-word-menu-with-pause
    edits:
      - { file: FinalMenu.ts, find: "Validator.getIntWithinRange(\"rings", replace: "Validator.getDoubleWithinRange(\"rings" }
    fails: [rings-input]
  - name: ts-ready-question
    from: samples/varied/ts-ready-question
  - name: ts-first-winner-only-and-zero-rings
    from: samples/varied/ts-ready-question
    edits:
      - { file: FleaProject.ts, find: "m.squares.forEach", replace: "m.squares.slice(0, 1).forEach" }
      - { file: FinalMenu.ts, find: "n < 1 ||", replace: "n < 0 ||" }
    fails: [most-fleas, rings-input]
  - name: ts-landing-overwrites
    from: samples/varied/ts-ready-question
    edits:
      - { file: FleaProject.ts, find: "next[to[0]][to[1]]++", replace: "next[to[0]][to[1]] = 1" }
    fails: [jumps]

# Model-written from the handout alone, and model-labelled.
version: 1
exercise: flea-circus
samples:
  - name: blind-8-padded-layers
    about: "A walled three-dimensional array, two coins a jump, and an IDE's folders."
    from: samples/blind-8/padded-layers
  - name: blind-8-shuffled-points
    about: "Shuffled lists of points, pauses for Enter, and results under titles."
    from: samples/blind-8/shuffled-points
  - name: blind-8-one-flea-at-a-time
    about: "Each flea makes all of its jumps before the next one starts."
    from: samples/blind-8/one-flea-at-a-time
  - name: blind-8-nine-cases
    about: "A case for each wall and corner, a menu of words, and a numbered list of ties."
    from: samples/blind-8/nine-cases
  - name: blind-8-queues-and-enum
    about: "Queues of flea objects, a name prompt and a histogram."
    from: samples/blind-8/queues-and-enum
  - name: blind-8-ts-pipelines
    about: "Array methods, and squares printed as objects."
    from: samples/blind-8/ts-pipelines
  - name: blind-8-ts-in-place
    about: "Changes the grid that it is given, and prints squares as R3C7."
    from: samples/blind-8/ts-in-place
  - name: blind-8-ts-own-validator
    about: "Its own Validator, jumps by angle, and ties in console.table."
    from: samples/blind-8/ts-own-validator
  - name: blind-8-padded-layers-wall-keeps-flea
    about: "A flea that meets a wall stays put."
    from: samples/blind-8/padded-layers
    edits:
      - file: src/finalproject/FleaProject.java
        find: "if(wall[a][b]) continue; //try agian"
        replace: "if(wall[a][b]){ a=i; b=j; }"
    fails: [jumps]
    passes: [names, structure, uses-validator, arrays, constants, heading, rings-input, ring-count, random-jumps, unoccupied, most-fleas, reset, exit]
  - name: blind-8-padded-layers-diagonal
    about: "Both coins are used as steps, so every jump is diagonal."
    from: samples/blind-8/padded-layers
    edits:
      - file: src/finalproject/FleaProject.java
        find: "if(sideways) b+=step; else a+=step;"
        replace: "b+=step; a+=sideways?1:-1;"
    fails: [jumps]
    passes: [names, structure, uses-validator, arrays, constants, heading, rings-input, ring-count, unoccupied, most-fleas, reset, exit]
  - name: blind-8-padded-layers-set-up-once
    about: "The grid is filled before the loop only."
    from: samples/blind-8/padded-layers
    edits:
      - file: src/finalproject/FinalMenu.java
        find: "      fp.setup();\n"
        replace: ""
      - file: src/finalproject/FinalMenu.java
        find: "while(go==true){"
        replace: "fp.setup();\n    while(go==true){"
    fails: [reset]
    passes: [names, structure, uses-validator, arrays, constants, heading, rings-input, ring-count, jumps, random-jumps, unoccupied, most-fleas, exit]
  - name: blind-8-padded-layers-stale-ties
    about: "Squares that led earlier are never dropped from the list."
    from: samples/blind-8/padded-layers
    edits:
      - file: src/finalproject/FleaProject.java
        find: "big=v; s=\"\";"
        replace: "big=v;"
    fails: [most-fleas]
    passes: [names, structure, uses-validator, arrays, constants, heading, rings-input, ring-count, jumps, random-jumps, unoccupied, reset, exit]
  - name: blind-8-padded-layers-counts-the-walls
    about: "The empty count takes in the border of the array."
    from: samples/blind-8/padded-layers
    edits:
      - file: src/finalproject/FleaProject.java
        find: "//System.out.println(cur);"
        replace: "z=0;\n    for(int[] row:g[cur]) for(int v:row) if(v==0) z++;"
    fails: [unoccupied]
    passes: [names, structure, uses-validator, arrays, constants, heading, rings-input, ring-count, jumps, random-jumps, most-fleas, reset, exit]
  - name: blind-8-shuffled-points-minutes-for-month
    about: "The date pattern has mm for the month."
    from: samples/blind-8/shuffled-points
    edits:
      - file: Heading.java
        find: "dd-MMM-yy hh:mm a"
        replace: "mm/dd/yyyy"
    fails: [heading]
    passes: [names, structure, uses-validator, arrays, constants, rings-input, ring-count, jumps, random-jumps, unoccupied, most-fleas, reset, exit]
  - name: blind-8-shuffled-points-shuffles-outside
    about: "FleaProject shuffles for itself."
    from: samples/blind-8/shuffled-points
    edits:
      - file: FleaProject.java
        find: "p.setLocation(Validator.pick(near));"
        replace: "Collections.shuffle(near);\n\t\t\tp.setLocation(near.get(0));"
    fails: [uses-validator]
    passes: [names, structure, arrays, constants, heading, rings-input, ring-count, jumps, random-jumps, unoccupied, most-fleas, reset, exit]
  - name: blind-8-shuffled-points-never-back-to-edge
    about: "A flea never jumps into the first row or column from the second."
    from: samples/blind-8/shuffled-points
    edits:
      - file: FleaProject.java
        find: "p.x > 0"
        replace: "p.x > 1"
      - file: FleaProject.java
        find: "p.y > 0"
        replace: "p.y > 1"
    fails: [random-jumps]
    passes: [names, structure, uses-validator, arrays, constants, heading, rings-input, ring-count, jumps, unoccupied, most-fleas, reset, exit]
  - name: blind-8-shuffled-points-prints-occupied
    about: "Prints the occupied count as the vacant one."
    from: samples/blind-8/shuffled-points
    edits:
      - file: FleaProject.java
        find: "SIDE * SIDE - tally.size()"
        replace: "tally.size()"
    fails: [unoccupied]
    passes: [names, structure, uses-validator, arrays, constants, heading, rings-input, ring-count, jumps, random-jumps, most-fleas, reset, exit]
  - name: blind-8-one-flea-at-a-time-one-ring-over
    about: "The loop counts from 0 up to and including the rings."
    from: samples/blind-8/one-flea-at-a-time
    edits:
      - file: FleaProject.java
        find: "int k = 1;"
        replace: "int k = 0;"
    fails: [ring-count]
    passes: [names, structure, uses-validator, arrays, constants, heading, rings-input, jumps, random-jumps, unoccupied, most-fleas, reset, exit]
  - name: blind-8-one-flea-at-a-time-one-draw-a-flea
    about: "A flea draws once and keeps its direction for the round."
    from: samples/blind-8/one-flea-at-a-time
    edits:
      - file: FleaProject.java
        find: "                double d = Validator.rand();\n"
        replace: ""
      - file: FleaProject.java
        find: "int x = f / 30, y = f % 30;"
        replace: "int x = f / 30, y = f % 30;\n            double d = Validator.rand();"
    fails: [random-jumps]
    passes: [names, structure, uses-validator, arrays, constants, heading, rings-input, ring-count, jumps, unoccupied, most-fleas, reset, exit]
  - name: blind-8-one-flea-at-a-time-wraps-and-one-over
    about: "Wraps round, and rings once too often."
    from: samples/blind-8/one-flea-at-a-time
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
  - name: blind-8-one-flea-at-a-time-month-zero-first-tie-no-limit
    about: "The month counts from 0, one tie is printed, and there is no upper limit."
    from: samples/blind-8/one-flea-at-a-time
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
  - name: blind-8-nine-cases-missing-break
    about: "A flea that jumps left also jumps right, and can leave the array."
    from: samples/blind-8/nine-cases
    edits:
      - file: FleaProject.java
        find: "temp[r][c - 1]++; break;"
        replace: "temp[r][c - 1]++;"
    fails: [jumps]
    passes: [names, structure, uses-validator, arrays, constants]
  - name: blind-8-nine-cases-temp-not-cleared
    about: "The spare grid is never emptied, so fleas multiply."
    from: samples/blind-8/nine-cases
    edits:
      - file: FleaProject.java
        find: "\t\t\t\ttemp[r][c] = 0;\n"
        replace: ""
    fails: [jumps]
    passes: [names, structure, uses-validator, arrays, constants, heading, unoccupied, most-fleas, exit]
  - name: blind-8-nine-cases-asks-again-once
    about: "The range is tested with if, so a second bad number gets through."
    from: samples/blind-8/nine-cases
    edits:
      - file: FinalMenu.java
        find: "while (rings < 1"
        replace: "if (rings < 1"
    fails: [rings-input]
    passes: [names, structure, uses-validator, arrays, constants, heading, ring-count, jumps, random-jumps, unoccupied, most-fleas, reset, exit]
  - name: blind-8-nine-cases-one-flea-a-square
    about: "Only one flea of each square jumps, and the rest vanish."
    from: samples/blind-8/nine-cases
    edits:
      - file: FleaProject.java
        find: "f < board[r][c];"
        replace: "f < 1 && board[r][c] > 0;"
    fails: [jumps]
    passes: [names, structure, uses-validator, arrays, constants, heading, rings-input, unoccupied, most-fleas, reset, exit]
  - name: blind-8-nine-cases-results-each-ring-no-thanks
    about: "Prints the results at every ring, and says only goodbye."
    from: samples/blind-8/nine-cases
    edits:
      - file: FinalMenu.java
        find: "FleaProject.jump();\n\t\t\t\t}\n\t\t\t\tFleaProject.results();"
        replace: "FleaProject.jump();\n\t\t\t\t\tFleaProject.results();\n\t\t\t\t}"
      - file: FinalProgram.java
        find: "Thank You For Playing"
        replace: "Goodbye"
    fails: [ring-count, exit]
    passes: [names, structure, uses-validator, arrays, constants, heading, jumps, random-jumps, unoccupied, most-fleas, reset]
  - name: blind-8-queues-and-enum-three-ways
    about: "West never comes up."
    from: samples/blind-8/queues-and-enum
    edits:
      - file: FleaProject.java
        find: "v.roll(4)"
        replace: "v.roll(3)"
    fails: [random-jumps]
    passes: [names, structure, uses-validator, arrays, constants, heading, rings-input, ring-count, jumps, unoccupied, most-fleas, reset, exit]
  - name: blind-8-queues-and-enum-crashes-in-results
    about: "The results look one past the highest count, and crash in every round."
    from: samples/blind-8/queues-and-enum
    edits:
      - file: FleaProject.java
        find: "byCount.lastEntry().getValue()"
        replace: "byCount.get(byCount.lastKey() + 1).toString()"
    fails: [most-fleas]
    passes: [unoccupied, names, structure, uses-validator, arrays, constants]
  - name: blind-8-queues-and-enum-heading-once-falls-off
    about: "Shows the heading once, and fleas fall off the edge."
    from: samples/blind-8/queues-and-enum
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
  - name: blind-8-ts-pipelines-shared-rows
    about: "Every row of a grid is the same array."
    from: samples/blind-8/ts-pipelines
    edits:
      - file: FleaProject.ts
        find: "Array.from({ length: SIZE }, () => Array(SIZE).fill(n))"
        replace: "Array(SIZE).fill(Array(SIZE).fill(n))"
    fails: [jumps]
    passes: [names, structure, uses-validator, arrays, constants]
  - name: blind-8-ts-pipelines-always-one-ring
    about: "Each ring starts from a fresh grid."
    from: samples/blind-8/ts-pipelines
    edits:
      - file: FleaProject.ts
        find: "(g) => this.ringBell(g)"
        replace: "() => this.ringBell(this.createGrid())"
    fails: [ring-count]
    passes: [names, structure, uses-validator, arrays, constants, heading, rings-input, jumps, random-jumps, unoccupied, most-fleas, reset, exit]
  - name: blind-8-ts-in-place-alias-not-copy
    about: "The copy of the grid is the grid itself, so fleas jump again."
    from: samples/blind-8/ts-in-place
    edits:
      - file: FleaProject.ts
        find: "JSON.parse(JSON.stringify(grid))"
        replace: "grid"
    fails: [jumps]
    passes: [names, structure, uses-validator, arrays, constants, heading, rings-input, ring-count, random-jumps, unoccupied, most-fleas, reset, exit]
  - name: blind-8-ts-in-place-weekday-for-day
    about: "The heading uses getDay."
    from: samples/blind-8/ts-in-place
    edits:
      - file: Heading.ts
        find: "d.getDate()"
        replace: "d.getDay()"
    fails: [heading]
    passes: [names, structure, uses-validator, arrays, constants, rings-input, ring-count, jumps, random-jumps, unoccupied, most-fleas, reset, exit]
  - name: blind-8-ts-own-validator-fractions-and-lowest
    about: "Takes 2.5 rings, and sorts the squares the wrong way."
    from: samples/blind-8/ts-own-validator
    edits:
      - file: Validator.ts
        find: "!Number.isInteger(n)"
        replace: "Number.isNaN(n)"
      - file: FleaProject.ts
        find: "b.n - a.n"
        replace: "a.n - b.n"
    fails: [rings-input, most-fleas]
    passes: [names, structure, uses-validator, arrays, constants, heading, ring-count, jumps, random-jumps, unoccupied, reset, exit]

# Model-written with no sight of the checks, and model-labelled.
version: 1
exercise: balls
audit-only: true
samples:
  - name: parallel-arrays
    about: "Two sets of parallel arrays that share sizes and colours."
    from: samples/varied/parallel-arrays
  - name: ball-objects
    about: "A Ball class with random looks, erased by a black rectangle."
    from: samples/varied/ball-objects
  - name: ten-variables
    about: "Copied lines for each ball, erased by painting over it."
    from: samples/varied/ten-variables
  - name: outlined-timed
    about: "Outlined balls with direction flags and a counter, for 3000 frames."
    from: samples/varied/outlined-timed
  - name: centre-doubles
    about: "Centres and speeds as doubles, clamped at the walls."
    from: samples/varied/centre-doubles
  - name: shuffled-table
    about: "Rows of a table as balls, shuffled colours, and white squares to erase."
    from: samples/varied/shuffled-table
  - name: parallel-arrays-wrong-edge
    about: "The sideways balls turn at the height instead of the width."
    from: samples/varied/parallel-arrays
    edits: [{ file: balls.java, find: "> 700)", replace: "> 500)" }]
    fails: [bounce]
  - name: ten-variables-same-speed
    about: "Two sideways balls have the same speed."
    from: samples/varied/ten-variables
    edits: [{ file: balls.java, find: "s8=11", replace: "s8=10" }]
    fails: [speeds]
  - name: centre-doubles-leaves-trails
    about: "The panel is never erased."
    from: samples/varied/centre-doubles
    edits: [{ file: balls.java, find: "      panel.clear();\n", replace: "" }]
    fails: [frames]
  - name: shuffled-table-one-colour
    about: "Each five is drawn in a single colour."
    from: samples/varied/shuffled-table
    edits: [{ file: balls.java, find: "paint[first + i]", replace: "paint[first]" }]
    fails: [colors]
  - name: ten-pasted-balls
    about: Ten sets of variables and pasted lines, erased with a white rectangle.
    from: samples/varied/ten-pasted-balls
  - name: lowercase-ball-class
    about: A lower-case ball class in a list, with outlines and random float colours.
    from: samples/varied/lowercase-ball-class
  - name: paints-over-black
    about: Erases each ball in the background colour, turns by its corner, and ends after 5000 frames.
    from: samples/varied/paints-over-black
  - name: titled-bounce-counter
    about: One table of numbers, a title with a bounce counter, and clamping at the walls.
    from: samples/varied/titled-bounce-counter
  - name: centres-and-flags
    about: Fractional centres, direction flags, hue colours and a Random seeded from the clock.
    from: samples/varied/centres-and-flags
  - name: twin-methods-unique
    about: Static fields, distinct random values, and twin methods that look ahead before moving.
    from: samples/varied/twin-methods-unique
  - name: ten-pasted-balls-same-speed
    about: Two sideways balls share a speed.
    from: samples/varied/ten-pasted-balls
    edits:
    - file: balls.java
      find: s9 = 16
      replace: s9 = 12
    fails:
    - speeds
  - name: twin-methods-unique-height-for-width
    about: The sideways balls turn at the height rather than the width.
    from: samples/varied/twin-methods-unique
    edits:
    - file: balls.java
      find: '> 800'
      replace: '> 450'
    fails:
    - bounce
  - name: lowercase-ball-class-leaves-trails
    about: The panel is never cleared.
    from: samples/varied/lowercase-ball-class
    edits:
    - file: balls.java
      find: window.clear();
      replace: ''
    fails:
    - frames
  - name: paints-over-black-one-colour
    about: The sideways balls all take the same colour.
    from: samples/varied/paints-over-black
    edits:
    - file: balls.java
      find: cols[4 - i]
      replace: cols[4]
    fails:
    - colors
  - name: ts-object-literals
    about: TypeScript with object literals in an exported main.
    from: samples/varied/ts-object-literals
  - name: ts-top-level
    about: TypeScript with a small class and top-level code, erased with clearRect.
    from: samples/varied/ts-top-level
  - name: one-loop-tiny
    about: "A minimalist whose single loop works out size, colour and lane from the index."
    from: samples/varied/one-loop-tiny
  - name: neon-scoreboard
    about: "A show-off with a starfield, rimmed neon balls, fractional speeds and a bounce counter."
    from: samples/varied/neon-scoreboard
  - name: c-struct-table
    about: "A C programmer with a table of ints, centres and radii, clamped bounces and a fixed number of frames."
    from: samples/varied/c-struct-table
  - name: french-paint-over
    about: "Second-language English with French names and direction flags, erasing by painting over each ball."
    from: samples/varied/french-paint-over
  - name: pasted-ten-times
    about: "Gave up on arrays and pasted the code for each ball, erasing with an oversized clearRect."
    from: samples/varied/pasted-ten-times
  - name: ball-subclasses
    about: "Read ahead to inheritance and lambdas, and deals sizes and speeds from shuffled lists."
    from: samples/varied/ball-subclasses
  - name: ball-subclasses-height-for-width
    about: "The left-and-right balls turn at the height of the panel instead of its width."
    from: samples/varied/ball-subclasses
    edits: [{ file: balls.java, find: "advance(x, WIDTH)", replace: "advance(x, HEIGHT)" }]
    fails: [bounce]
  - name: pasted-ten-times-mirrored-speed
    about: "Two left-and-right balls have speeds 10 and -10."
    from: samples/varied/pasted-ten-times
    edits: [{ file: balls.java, find: "s8=-13", replace: "s8=-10" }]
    fails: [speeds]
  - name: one-loop-tiny-never-clears
    about: "Never erases, so the balls leave trails."
    from: samples/varied/one-loop-tiny
    edits: [{ file: balls.java, find: "      p.clear();\n", replace: "" }]
    fails: [frames]
  - name: french-paint-over-two-reds
    about: "Two up-and-down balls are both red."
    from: samples/varied/french-paint-over
    edits: [{ file: balls.java, find: "Color.ORANGE", replace: "Color.RED" }]
    fails: [colors]
  - name: parallel-static-methods
    about: "Parallel arrays passed to static methods, with fixed looks and random starts."
    from: samples/varied/parallel-static-methods
  - name: self-as-object
    about: "The balls class is itself the ball object, with a static panel and random colours."
    from: samples/varied/self-as-object
  - name: numbered-variables
    about: "Numbered variables without arrays, erased by a white rectangle, for 5000 frames."
    from: samples/varied/numbered-variables
  - name: points-paint-over
    about: "Static arrays of Points and direction flags, erased by painting over each ball."
    from: samples/varied/points-paint-over
  - name: outlined-bounce-counter
    about: "Instance tables of outlined balls with no-repeat random values and a bounce counter."
    from: samples/varied/outlined-bounce-counter
  - name: centers-and-doubles
    about: "Centres and velocities as doubles, rainbow colours and a look-ahead bounce, for 3000 frames."
    from: samples/varied/centers-and-doubles
  - name: parallel-static-methods-opposite-same-speed
    about: "Two sideways balls move at 7 and -7, which is the same speed."
    from: samples/varied/parallel-static-methods
    edits: [{ file: balls.java, find: "{3, -5, 7, -9, 11}", replace: "{3, -5, 7, -7, 11}" }]
    fails: [speeds]
  - name: self-as-object-leaves-trails
    about: "The panel is never cleared."
    from: samples/varied/self-as-object
    edits: [{ file: balls.java, find: "            panel.clear();\n", replace: "" }]
    fails: [frames]
  - name: numbered-variables-pasted-colour
    about: "A pasted line leaves two vertical balls blue."
    from: samples/varied/numbered-variables
    edits: [{ file: balls.java, find: "Color.GREEN", replace: "Color.BLUE" }]
    fails: [colors]
  - name: outlined-bounce-counter-height-for-width
    about: "The sideways balls turn at the height of the panel, far short of its right edge."
    from: samples/varied/outlined-bounce-counter
    edits: [{ file: balls.java, find: "advance(horiz[i], X, W);", replace: "advance(horiz[i], X, H);" }]
    fails: [bounce]
  - name: ball-objects-hues
    about: A strong student with a Ball class, bands of sizes, hues and speeds, and positions clamped at the walls.
    from: samples/varied/ball-objects-hues
  - name: outlined-bounce-counter-2
    about: A strong student with distinct random values, outlined balls, a bounce counter and a white rectangle as eraser.
    from: samples/varied/outlined-bounce-counter-2
  - name: doubled-random-arrays
    about: An average student with a second copy of every array and all values drawn at random.
    from: samples/varied/doubled-random-arrays
  - name: table-paints-over
    about: An average student with a table of centres and radii, who erases in the background colour and stops after 5,000 frames.
    from: samples/varied/table-paints-over
  - name: thirty-loose-variables
    about: A weak student with no arrays, whose balls go out by their own size before they turn.
    from: samples/varied/thirty-loose-variables
  - name: direction-strings
    about: A weak student who keeps directions as strings, uses the index as the speed and erases with clearRect.
    from: samples/varied/direction-strings
  - name: doubled-random-arrays-wrong-edge
    about: The sideways balls turn at the panel's height instead of its width.
    from: samples/varied/doubled-random-arrays
    edits: [{ file: balls.java, find: "800 - size2[i]", replace: "600 - size2[i]" }]
    fails: [bounce]
  - name: table-paints-over-opposite-speeds
    about: Two sideways balls have speeds 5 and -5.
    from: samples/varied/table-paints-over
    edits: [{ file: balls.java, find: "{0, 80, 32, 3, 0}", replace: "{0, 80, 32, 5, 0}" }]
    fails: [speeds]
  - name: thirty-loose-variables-copied-size
    about: A copied line keeps the size of the ball before.
    from: samples/varied/thirty-loose-variables
    edits: [{ file: balls.java, find: "x9,y9,50,50", replace: "x9,y9,40,40" }]
    fails: [sizes]
  - name: direction-strings-leaves-trails
    about: The erasing line is commented out, so the balls leave trails.
    from: samples/varied/direction-strings
    edits: [{ file: balls.java, find: "pen.clearRect(", replace: "//pen.clearRect(" }]
    fails: [frames]
  - name: numbered-copies
    about: "Correct; numbered variables for the horizontal balls, arrays for the vertical ones, and debugging output."
    from: samples/varied/numbered-copies
  - name: ball-objects-2
    about: "Correct; a Ball class, random colours and sizes, and a background rectangle to erase."
    from: samples/varied/ball-objects-2
  - name: six-and-four
    about: "A <= makes six balls move up and down (vertical) and only four left and right (horizontal)."
    from: samples/varied/six-and-four
    fails: [vertical, horizontal]
  - name: short-turnaround
    about: "Horizontal balls turn at the height, 600, of an 800-wide panel (bounce), and all share one speed drawn once (speeds)."
    from: samples/varied/short-turnaround
    fails: [bounce, speeds]
  - name: smeared-twins
    about: "It clears only 600 of the 800 pixels across, so trails stay on the right (frames); two horizontal balls are blue (colors); all vertical balls are still 50 pixels (sizes)."
    from: samples/varied/smeared-twins
    fails: [frames, colors, sizes]
  - name: quilter-palette
    about: "Fixed tables with random starts."
    from: samples/varied/quilter-palette
  - name: spreadsheet-rows
    about: "One table, a frame counter and an ending."
    from: samples/varied/spreadsheet-rows
  - name: web-designer-objects
    about: "Objects with fractional speeds on a dark panel."
    from: samples/varied/web-designer-objects
  - name: plumber-longhand
    about: "Ten balls with no arrays."
    from: samples/varied/plumber-longhand
  - name: decorator-paints-over
    about: "Shuffled values, erased by painting over."
    from: samples/varied/decorator-paints-over
  - name: surveyor-triangle-wave
    about: "Outlined balls placed by a formula."
    from: samples/varied/surveyor-triangle-wave
  - name: quilter-palette-opposite-same-speed
    about: "Two sideways speeds differ only in sign."
    from: samples/varied/quilter-palette
    edits: [{ file: balls.java, find: "7, -9", replace: "7, -7" }]
    fails: [speeds]
  - name: plumber-longhand-leaves-trails
    about: "The eraser swaps width and height."
    from: samples/varied/plumber-longhand
    edits: [{ file: balls.java, find: "clearRect(0,0,500,400)", replace: "clearRect(0,0,400,500)" }]
    fails: [frames]
  - name: two-d-table
    about: "One table of numbers, outlined balls and a frame counter."
    from: samples/varied/two-d-table
  - name: shiny-centres
    about: "Objects with fractional speeds, each with a white highlight."
    from: samples/varied/shiny-centres
  - name: copy-paste-flags
    about: "Numbered variables, Thread.sleep, and erasing by overdrawing."
    from: samples/varied/copy-paste-flags
  - name: triangle-wave
    about: "Places are worked out from the frame number."
    from: samples/varied/triangle-wave
  - name: title-card-and-flash
    about: "A countdown first, and a new colour at each bounce."
    from: samples/varied/title-card-and-flash
  - name: one-at-a-time
    about: "Sleeps after each ball."
    from: samples/varied/one-at-a-time
  - name: two-d-table-turns-at-height-four-colours
    about: "Sideways balls turn at the height, and four colours serve five balls."
    from: samples/varied/two-d-table
    edits:
      - { file: balls.java, find: "b[i][0]>=640-", replace: "b[i][0]>=400-" }
      - { file: balls.java, find: "c[i%5]", replace: "c[i%4]" }
    fails: [bounce, colors]
    passes: [vertical, horizontal, sizes, speeds, random, frames]
  - name: two-d-table-one-left-still
    about: "The second loop starts at 6, so one ball never moves."
    from: samples/varied/two-d-table
    edits:
      - { file: balls.java, find: "int i=5;i<10", replace: "int i=6;i<10" }
    fails: [horizontal]
    passes: [vertical, random, frames]
  - name: two-d-table-erases-a-square
    about: "The eraser is 400 wide, and the dice have a fixed seed."
    from: samples/varied/two-d-table
    edits:
      - { file: balls.java, find: "fillRect(0,0,640,400)", replace: "fillRect(0,0,400,400)" }
      - { file: balls.java, find: "new Random()", replace: "new Random(42)" }
    fails: [frames, random]
    passes: [vertical, horizontal, sizes, colors, speeds, bounce]
  - name: shiny-centres-shared-colour
    about: "The colour is a static field."
    from: samples/varied/shiny-centres
    edits:
      - { file: balls.java, find: "    Color color =", replace: "    static Color color =" }
    fails: [colors]
    passes: [vertical, horizontal, sizes, speeds, random, bounce, frames]
  - name: shiny-centres-sticks-left-same-speed
    about: "Sideways balls share a speed, and stop at the left edge."
    from: samples/varied/shiny-centres
    edits:
      - { file: balls.java, find: "cx = r; vx = -vx;", replace: "cx = r;" }
      - { file: balls.java, find: "1.5 + i * 2.25", replace: "6" }
    fails: [bounce, speeds]
    passes: [vertical, horizontal, sizes, colors, random, frames]
  - name: copy-paste-flags-wrong-variable
    about: "A pasted line turns the wrong ball."
    from: samples/varied/copy-paste-flags
    edits:
      - { file: balls.java, find: "x5 > 440) e5 = -e5", replace: "x4 > 440) e5 = -e5" }
    fails: [bounce]
    passes: [vertical, horizontal, sizes, colors, speeds, random, frames]
  - name: copy-paste-flags-pasted-speed-and-eraser
    about: "Two balls move by the same variable's value, and one eraser is too small."
    from: samples/varied/copy-paste-flags
    edits:
      - { file: balls.java, find: "e4 = 13", replace: "e4 = 10" }
      - { file: balls.java, find: "ball(370, y5, 60, Color.LIGHT_GRAY)", replace: "ball(370, y5, 50, Color.LIGHT_GRAY)" }
    fails: [speeds, frames]
    passes: [vertical, horizontal, sizes, colors, random, bounce]
  - name: triangle-wave-wraps-round
    about: "Sideways balls come back in at the left edge."
    from: samples/varied/triangle-wave
    edits:
      - { file: balls.ts, find: "fold(gone, 900 - size)", replace: "gone % 900" }
    fails: [bounce]
    passes: [vertical, horizontal, sizes, colors, speeds, random, frames]
  - name: triangle-wave-no-sleep-no-dice-one-size
    about: "No sleep, no random numbers and one size."
    from: samples/varied/triangle-wave
    edits:
      - { file: balls.ts, find: "    panel.sleep(30);\n", replace: "" }
      - { file: balls.ts, find: "dice.nextInt(1000)", replace: "100" }
      - { file: balls.ts, find: "18 + 7 * i", replace: "40" }
    fails: [frames, random, sizes]
    passes: [vertical, horizontal, colors, speeds, bounce]
  - name: title-card-and-flash-six-and-four-three-sizes
    about: "Six and four, with three sizes to draw from."
    from: samples/varied/title-card-and-flash
    edits:
      - { file: balls.ts, find: "if (i < 5)", replace: "if (i <= 5)" }
      - { file: balls.ts, find: "r.nextInt(50) + 20", replace: "r.nextInt(3) * 20 + 20" }
    fails: [vertical, horizontal, sizes]
    passes: [colors, random, bounce, frames]
  - name: title-card-and-flash-diagonal
    about: "The second five keep a downward speed too."
    from: samples/varied/title-card-and-flash
    edits:
      - { file: balls.ts, find: "if (i < 5) ball.dy = speed;\n    else ball.dx = speed;", replace: "ball.dy = speed;\n    if (i >= 5) ball.dx = speed;" }
    fails: [horizontal]
    passes: [vertical, random, frames]
  - name: one-at-a-time-erases-after-moving
    about: "Each ball is erased at its new place, and all have one speed."
    from: samples/varied/one-at-a-time
    edits:
      - { file: balls.ts, find: "    this.paint(Color.WHITE);\n    this.at += this.step;", replace: "    this.at += this.step;\n    this.paint(Color.WHITE);" }
      - { file: balls.ts, find: "6 + n * 3", replace: "9" }
    fails: [frames, speeds]
    passes: [vertical, horizontal, sizes, colors, random, bounce]
  - name: java-ball-class
    from: samples/varied/java-ball-class
  - name: java-whole-number-hue
    from: samples/varied/java-ball-class
    edits:
      - { file: balls.java, find: "i / 10f", replace: "i / 10" }
    fails: [colors]
  - name: java-turns-at-the-height
    from: samples/varied/java-ball-class
    edits:
      - { file: balls.java, find: "b.d >= 640", replace: "b.d >= 480" }
    fails: [bounce]
  - name: java-erases-each-ball
    from: samples/varied/java-erases-each-ball
  - name: java-sideways-trails
    from: samples/varied/java-erases-each-ball
    edits:
      - { file: balls.java, find: "g.fillOval(x[i], 30 + 90 * i, size[i], size[i]); // this too", replace: "" }
    fails: [frames]
  - name: java-opposite-speeds-and-twin-sizes
    from: samples/varied/java-erases-each-ball
    edits:
      - { file: balls.java, find: "7, -9, 11", replace: "7, -7, 11" }
      - { file: balls.java, find: "40, 50, 60", replace: "40, 50, 50" }
    fails: [speeds, sizes]
  - name: java-doubles-and-shine
    from: samples/varied/java-doubles-and-shine
  - name: java-seeded-2
    from: samples/varied/java-doubles-and-shine
    edits:
      - { file: balls.java, find: "new Random()", replace: "new Random(2026)" }
    fails: [random]
  - name: java-grid-of-numbers
    from: samples/varied/java-grid-of-numbers
  - name: java-four-drawn-sideways
    from: samples/varied/java-grid-of-numbers
    edits:
      - { file: balls.java, find: "int j = 0", replace: "int j = 1" }
    fails: [horizontal]
  - name: java-three-speeds
    from: samples/varied/java-grid-of-numbers
    edits:
      - { file: balls.java, find: "random.nextInt(25) + 1", replace: "random.nextInt(3) + 4" }
    fails: [speeds]
  - name: ts-objects-clamped
    from: samples/varied/ts-objects-clamped
  - name: ts-six-and-four-2
    from: samples/varied/ts-objects-clamped
    edits:
      - { file: balls.ts, find: "n < 5,", replace: "n <= 5," }
    fails: [vertical, horizontal]
  - name: ts-sticks-at-the-left
    from: samples/varied/ts-objects-clamped
    edits:
      - { file: balls.ts, find: "b.x = 0; b.step *= -1;", replace: "b.x = 0;" }
    fails: [bounce]
  - name: ts-numbered-pool-balls
    from: samples/varied/ts-numbered-pool-balls
  - name: ts-one-size-drawn
    from: samples/varied/ts-numbered-pool-balls
    edits:
      - { file: balls.ts, find: "g.fillOval(x, y, d[i], d[i])", replace: "g.fillOval(x, y, d[0], d[0])" }
    fails: [sizes]
  - name: ts-rings-with-flags
    from: samples/varied/ts-rings-with-flags
  - name: ts-darker-thrown-away-and-no-clear
    from: samples/varied/ts-rings-with-flags
    edits:
      - { file: balls.ts, find: "shade = shade.darker()", replace: "shade.darker()" }
      - { file: balls.ts, find: "panel.clear();", replace: "" }
    fails: [colors, frames]
  - name: ts-starter-doubled
    from: samples/varied/ts-starter-doubled
  - name: ts-no-sleep-2
    from: samples/varied/ts-starter-doubled
    edits:
      - { file: balls.ts, find: "panel.sleep(100);", replace: "" }
    fails: [frames]
  - name: ts-watches-the-wrong-array
    from: samples/varied/ts-starter-doubled
    edits:
      - { file: balls.ts, find: "if (x2[i] < 0 ||", replace: "if (y2[i] < 0 ||" }
    fails: [bounce]

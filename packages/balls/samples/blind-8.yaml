# Model-written from the handout alone, and model-labelled.
version: 1
exercise: balls
samples:
  - name: blind-8-two-d-table
    about: "One table of numbers, outlined balls and a frame counter."
    from: samples/blind-8/two-d-table
  - name: blind-8-shiny-centres
    about: "Objects with fractional speeds, each with a white highlight."
    from: samples/blind-8/shiny-centres
  - name: blind-8-copy-paste-flags
    about: "Numbered variables, Thread.sleep, and erasing by overdrawing."
    from: samples/blind-8/copy-paste-flags
  - name: blind-8-triangle-wave
    about: "Places are worked out from the frame number."
    from: samples/blind-8/triangle-wave
  - name: blind-8-title-card-and-flash
    about: "A countdown first, and a new colour at each bounce."
    from: samples/blind-8/title-card-and-flash
  - name: blind-8-one-at-a-time
    about: "Sleeps after each ball."
    from: samples/blind-8/one-at-a-time
  - name: blind-8-two-d-table-turns-at-height-four-colours
    about: "Sideways balls turn at the height, and four colours serve five balls."
    from: samples/blind-8/two-d-table
    edits:
      - { file: balls.java, find: "b[i][0]>=640-", replace: "b[i][0]>=400-" }
      - { file: balls.java, find: "c[i%5]", replace: "c[i%4]" }
    fails: [bounce, colors]
    passes: [vertical, horizontal, sizes, speeds, random, frames]
  - name: blind-8-two-d-table-one-left-still
    about: "The second loop starts at 6, so one ball never moves."
    from: samples/blind-8/two-d-table
    edits:
      - { file: balls.java, find: "int i=5;i<10", replace: "int i=6;i<10" }
    fails: [horizontal]
    passes: [vertical, random, frames]
  - name: blind-8-two-d-table-erases-a-square
    about: "The eraser is 400 wide, and the dice have a fixed seed."
    from: samples/blind-8/two-d-table
    edits:
      - { file: balls.java, find: "fillRect(0,0,640,400)", replace: "fillRect(0,0,400,400)" }
      - { file: balls.java, find: "new Random()", replace: "new Random(42)" }
    fails: [frames, random]
    passes: [vertical, horizontal, sizes, colors, speeds, bounce]
  - name: blind-8-shiny-centres-shared-colour
    about: "The colour is a static field."
    from: samples/blind-8/shiny-centres
    edits:
      - { file: balls.java, find: "    Color color =", replace: "    static Color color =" }
    fails: [colors]
    passes: [vertical, horizontal, sizes, speeds, random, bounce, frames]
  - name: blind-8-shiny-centres-sticks-left-same-speed
    about: "Sideways balls share a speed, and stop at the left edge."
    from: samples/blind-8/shiny-centres
    edits:
      - { file: balls.java, find: "cx = r; vx = -vx;", replace: "cx = r;" }
      - { file: balls.java, find: "1.5 + i * 2.25", replace: "6" }
    fails: [bounce, speeds]
    passes: [vertical, horizontal, sizes, colors, random, frames]
  - name: blind-8-copy-paste-flags-wrong-variable
    about: "A pasted line turns the wrong ball."
    from: samples/blind-8/copy-paste-flags
    edits:
      - { file: balls.java, find: "x5 > 440) e5 = -e5", replace: "x4 > 440) e5 = -e5" }
    fails: [bounce]
    passes: [vertical, horizontal, sizes, colors, speeds, random, frames]
  - name: blind-8-copy-paste-flags-pasted-speed-and-eraser
    about: "Two balls move by the same variable's value, and one eraser is too small."
    from: samples/blind-8/copy-paste-flags
    edits:
      - { file: balls.java, find: "e4 = 13", replace: "e4 = 10" }
      - { file: balls.java, find: "ball(370, y5, 60, Color.LIGHT_GRAY)", replace: "ball(370, y5, 50, Color.LIGHT_GRAY)" }
    fails: [speeds, frames]
    passes: [vertical, horizontal, sizes, colors, random, bounce]
  - name: blind-8-triangle-wave-wraps-round
    about: "Sideways balls come back in at the left edge."
    from: samples/blind-8/triangle-wave
    edits:
      - { file: balls.ts, find: "fold(gone, 900 - size)", replace: "gone % 900" }
    fails: [bounce]
    passes: [vertical, horizontal, sizes, colors, speeds, random, frames]
  - name: blind-8-triangle-wave-no-sleep-no-dice-one-size
    about: "No sleep, no random numbers and one size."
    from: samples/blind-8/triangle-wave
    edits:
      - { file: balls.ts, find: "    panel.sleep(30);\n", replace: "" }
      - { file: balls.ts, find: "dice.nextInt(1000)", replace: "100" }
      - { file: balls.ts, find: "18 + 7 * i", replace: "40" }
    fails: [frames, random, sizes]
    passes: [vertical, horizontal, colors, speeds, bounce]
  - name: blind-8-title-card-and-flash-six-and-four-three-sizes
    about: "Six and four, with three sizes to draw from."
    from: samples/blind-8/title-card-and-flash
    edits:
      - { file: balls.ts, find: "if (i < 5)", replace: "if (i <= 5)" }
      - { file: balls.ts, find: "r.nextInt(50) + 20", replace: "r.nextInt(3) * 20 + 20" }
    fails: [vertical, horizontal, sizes]
    passes: [colors, random, bounce, frames]
  - name: blind-8-title-card-and-flash-diagonal
    about: "The second five keep a downward speed too."
    from: samples/blind-8/title-card-and-flash
    edits:
      - { file: balls.ts, find: "if (i < 5) ball.dy = speed;\n    else ball.dx = speed;", replace: "ball.dy = speed;\n    if (i >= 5) ball.dx = speed;" }
    fails: [horizontal]
    passes: [vertical, random, frames]
  - name: blind-8-one-at-a-time-erases-after-moving
    about: "Each ball is erased at its new place, and all have one speed."
    from: samples/blind-8/one-at-a-time
    edits:
      - { file: balls.ts, find: "    this.paint(Color.WHITE);\n    this.at += this.step;", replace: "    this.at += this.step;\n    this.paint(Color.WHITE);" }
      - { file: balls.ts, find: "6 + n * 3", replace: "9" }
    fails: [frames, speeds]
    passes: [vertical, horizontal, sizes, colors, random, bounce]

# Model-written from the handout alone, and model-labelled.
version: 1
exercise: balls
samples:
  - name: blind-3-one-loop-tiny
    about: "A minimalist whose single loop works out size, colour and lane from the index."
    from: samples/blind-3/one-loop-tiny
  - name: blind-3-neon-scoreboard
    about: "A show-off with a starfield, rimmed neon balls, fractional speeds and a bounce counter."
    from: samples/blind-3/neon-scoreboard
  - name: blind-3-c-struct-table
    about: "A C programmer with a table of ints, centres and radii, clamped bounces and a fixed number of frames."
    from: samples/blind-3/c-struct-table
  - name: blind-3-french-paint-over
    about: "Second-language English with French names and direction flags, erasing by painting over each ball."
    from: samples/blind-3/french-paint-over
  - name: blind-3-pasted-ten-times
    about: "Gave up on arrays and pasted the code for each ball, erasing with an oversized clearRect."
    from: samples/blind-3/pasted-ten-times
  - name: blind-3-ball-subclasses
    about: "Read ahead to inheritance and lambdas, and deals sizes and speeds from shuffled lists."
    from: samples/blind-3/ball-subclasses
  - name: blind-3-ball-subclasses-height-for-width
    about: "The left-and-right balls turn at the height of the panel instead of its width."
    from: samples/blind-3/ball-subclasses
    edits: [{ file: balls.java, find: "advance(x, WIDTH)", replace: "advance(x, HEIGHT)" }]
    fails: [bounce]
  - name: blind-3-pasted-ten-times-mirrored-speed
    about: "Two left-and-right balls have speeds 10 and -10."
    from: samples/blind-3/pasted-ten-times
    edits: [{ file: balls.java, find: "s8=-13", replace: "s8=-10" }]
    fails: [speeds]
  - name: blind-3-one-loop-tiny-never-clears
    about: "Never erases, so the balls leave trails."
    from: samples/blind-3/one-loop-tiny
    edits: [{ file: balls.java, find: "      p.clear();\n", replace: "" }]
    fails: [frames]
  - name: blind-3-french-paint-over-two-reds
    about: "Two up-and-down balls are both red."
    from: samples/blind-3/french-paint-over
    edits: [{ file: balls.java, find: "Color.ORANGE", replace: "Color.RED" }]
    fails: [colors]

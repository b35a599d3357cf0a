# Model-written from the handout alone, and model-labelled.
version: 1
exercise: balls
samples:
  - name: blind-4-parallel-static-methods
    about: "Parallel arrays passed to static methods, with fixed looks and random starts."
    from: samples/blind-4/parallel-static-methods
  - name: blind-4-self-as-object
    about: "The balls class is itself the ball object, with a static panel and random colours."
    from: samples/blind-4/self-as-object
  - name: blind-4-numbered-variables
    about: "Numbered variables without arrays, erased by a white rectangle, for 5000 frames."
    from: samples/blind-4/numbered-variables
  - name: blind-4-points-paint-over
    about: "Static arrays of Points and direction flags, erased by painting over each ball."
    from: samples/blind-4/points-paint-over
  - name: blind-4-outlined-bounce-counter
    about: "Instance tables of outlined balls with no-repeat random values and a bounce counter."
    from: samples/blind-4/outlined-bounce-counter
  - name: blind-4-centers-and-doubles
    about: "Centres and velocities as doubles, rainbow colours and a look-ahead bounce, for 3000 frames."
    from: samples/blind-4/centers-and-doubles
  - name: blind-4-parallel-static-methods-opposite-same-speed
    about: "Two sideways balls move at 7 and -7, which is the same speed."
    from: samples/blind-4/parallel-static-methods
    edits: [{ file: balls.java, find: "{3, -5, 7, -9, 11}", replace: "{3, -5, 7, -7, 11}" }]
    fails: [speeds]
  - name: blind-4-self-as-object-leaves-trails
    about: "The panel is never cleared."
    from: samples/blind-4/self-as-object
    edits: [{ file: balls.java, find: "            panel.clear();\n", replace: "" }]
    fails: [frames]
  - name: blind-4-numbered-variables-pasted-colour
    about: "A pasted line leaves two vertical balls blue."
    from: samples/blind-4/numbered-variables
    edits: [{ file: balls.java, find: "Color.GREEN", replace: "Color.BLUE" }]
    fails: [colors]
  - name: blind-4-outlined-bounce-counter-height-for-width
    about: "The sideways balls turn at the height of the panel, far short of its right edge."
    from: samples/blind-4/outlined-bounce-counter
    edits: [{ file: balls.java, find: "advance(horiz[i], X, W);", replace: "advance(horiz[i], X, H);" }]
    fails: [bounce]

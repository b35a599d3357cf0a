# Model-written from the handout alone, and model-labelled.
version: 1
exercise: balls
samples:
  - name: blind-1-parallel-arrays
    about: "Two sets of parallel arrays that share sizes and colours."
    from: samples/blind-1/parallel-arrays
  - name: blind-1-ball-objects
    about: "A Ball class with random looks, erased by a black rectangle."
    from: samples/blind-1/ball-objects
  - name: blind-1-ten-variables
    about: "Copied lines for each ball, erased by painting over it."
    from: samples/blind-1/ten-variables
  - name: blind-1-outlined-timed
    about: "Outlined balls with direction flags and a counter, for 3000 frames."
    from: samples/blind-1/outlined-timed
  - name: blind-1-centre-doubles
    about: "Centres and speeds as doubles, clamped at the walls."
    from: samples/blind-1/centre-doubles
  - name: blind-1-shuffled-table
    about: "Rows of a table as balls, shuffled colours, and white squares to erase."
    from: samples/blind-1/shuffled-table
  - name: blind-1-parallel-arrays-wrong-edge
    about: "The sideways balls turn at the height instead of the width."
    from: samples/blind-1/parallel-arrays
    edits: [{ file: balls.java, find: "> 700)", replace: "> 500)" }]
    fails: [bounce]
  - name: blind-1-ten-variables-same-speed
    about: "Two sideways balls have the same speed."
    from: samples/blind-1/ten-variables
    edits: [{ file: balls.java, find: "s8=11", replace: "s8=10" }]
    fails: [speeds]
  - name: blind-1-centre-doubles-leaves-trails
    about: "The panel is never erased."
    from: samples/blind-1/centre-doubles
    edits: [{ file: balls.java, find: "      panel.clear();\n", replace: "" }]
    fails: [frames]
  - name: blind-1-shuffled-table-one-colour
    about: "Each five is drawn in a single colour."
    from: samples/blind-1/shuffled-table
    edits: [{ file: balls.java, find: "paint[first + i]", replace: "paint[first]" }]
    fails: [colors]

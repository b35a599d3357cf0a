# Model-written from the handout alone, and model-labelled.
version: 1
exercise: balls
samples:
  - name: blind-5-ball-objects-hues
    about: A strong student with a Ball class, bands of sizes, hues and speeds, and positions clamped at the walls.
    from: samples/blind-5/ball-objects-hues
  - name: blind-5-outlined-bounce-counter
    about: A strong student with distinct random values, outlined balls, a bounce counter and a white rectangle as eraser.
    from: samples/blind-5/outlined-bounce-counter
  - name: blind-5-doubled-random-arrays
    about: An average student with a second copy of every array and all values drawn at random.
    from: samples/blind-5/doubled-random-arrays
  - name: blind-5-table-paints-over
    about: An average student with a table of centres and radii, who erases in the background colour and stops after 5,000 frames.
    from: samples/blind-5/table-paints-over
  - name: blind-5-thirty-loose-variables
    about: A weak student with no arrays, whose balls go out by their own size before they turn.
    from: samples/blind-5/thirty-loose-variables
  - name: blind-5-direction-strings
    about: A weak student who keeps directions as strings, uses the index as the speed and erases with clearRect.
    from: samples/blind-5/direction-strings
  - name: blind-5-doubled-random-arrays-wrong-edge
    about: The sideways balls turn at the panel's height instead of its width.
    from: samples/blind-5/doubled-random-arrays
    edits: [{ file: balls.java, find: "800 - size2[i]", replace: "600 - size2[i]" }]
    fails: [bounce]
  - name: blind-5-table-paints-over-opposite-speeds
    about: Two sideways balls have speeds 5 and -5.
    from: samples/blind-5/table-paints-over
    edits: [{ file: balls.java, find: "{0, 80, 32, 3, 0}", replace: "{0, 80, 32, 5, 0}" }]
    fails: [speeds]
  - name: blind-5-thirty-loose-variables-copied-size
    about: A copied line keeps the size of the ball before.
    from: samples/blind-5/thirty-loose-variables
    edits: [{ file: balls.java, find: "x9,y9,50,50", replace: "x9,y9,40,40" }]
    fails: [sizes]
  - name: blind-5-direction-strings-leaves-trails
    about: The erasing line is commented out, so the balls leave trails.
    from: samples/blind-5/direction-strings
    edits: [{ file: balls.java, find: "pen.clearRect(", replace: "//pen.clearRect(" }]
    fails: [frames]

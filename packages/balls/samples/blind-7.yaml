# Model-written from the handout alone, and model-labelled.
version: 1
exercise: balls
samples:
  - name: blind-7-quilter-palette
    about: "Fixed tables with random starts."
    from: samples/blind-7/quilter-palette
  - name: blind-7-spreadsheet-rows
    about: "One table, a frame counter and an ending."
    from: samples/blind-7/spreadsheet-rows
  - name: blind-7-web-designer-objects
    about: "Objects with fractional speeds on a dark panel."
    from: samples/blind-7/web-designer-objects
  - name: blind-7-plumber-longhand
    about: "Ten balls with no arrays."
    from: samples/blind-7/plumber-longhand
  - name: blind-7-decorator-paints-over
    about: "Shuffled values, erased by painting over."
    from: samples/blind-7/decorator-paints-over
  - name: blind-7-surveyor-triangle-wave
    about: "Outlined balls placed by a formula."
    from: samples/blind-7/surveyor-triangle-wave
  - name: blind-7-quilter-palette-opposite-same-speed
    about: "Two sideways speeds differ only in sign."
    from: samples/blind-7/quilter-palette
    edits: [{ file: balls.java, find: "7, -9", replace: "7, -7" }]
    fails: [speeds]
  - name: blind-7-plumber-longhand-leaves-trails
    about: "The eraser swaps width and height."
    from: samples/blind-7/plumber-longhand
    edits: [{ file: balls.java, find: "clearRect(0,0,500,400)", replace: "clearRect(0,0,400,500)" }]
    fails: [frames]

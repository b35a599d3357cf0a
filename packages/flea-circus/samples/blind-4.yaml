# Model-written from the handout alone, and model-labelled.
version: 1
exercise: flea-circus
samples:
  - name: blind-4-murach-console
    about: "Textbook Validator with Scanner and prompt parameters, rings first and Continue afterwards, results built as one string."
    from: samples/blind-4/murach-console
  - name: blind-4-ringmaster-voice
    about: "A packaged showman with a three-item menu, parallel arrays of flea positions and a bounce at the walls."
    from: samples/blind-4/ringmaster-voice
  - name: blind-4-sentinel-report
    about: "Quits on -1 at the rings prompt, chooses among legal moves and prints a printf table."
    from: samples/blind-4/sentinel-report
  - name: blind-4-letter-menu-map
    about: "A letter menu, separate cases for corners and walls, and the whole grid printed before the results."
    from: samples/blind-4/letter-menu-map
  - name: blind-4-fixed-methods-javadoc
    about: "Keeps the fixed methods, with nested records, compass letters and a menu where 0 exits."
    from: samples/blind-4/fixed-methods-javadoc
  - name: blind-4-flat-array-recursion
    about: "Flat arrays, the simulation in a constructor, toString results, and recursion for every retry."
    from: samples/blind-4/flat-array-recursion
  - name: blind-4-murach-console-drops-ties
    about: "Keeps only the last of the squares that tie."
    from: samples/blind-4/murach-console
    edits: [{ file: FleaProject.java, find: "if (before[r][c] > high)", replace: "if (before[r][c] >= high)" }]
    fails: [most-fleas]
  - name: blind-4-ringmaster-voice-stays-at-wall
    about: "A flea that meets a wall stays where it is."
    from: samples/blind-4/ringmaster-voice
    edits: [{ file: FleaProject.java, find: "return spot - step;", replace: "return spot;" }]
    fails: [jumps]
  - name: blind-4-letter-menu-map-stale-empty-count
    about: "The field that counts empty squares is not cleared, so later rounds add to it."
    from: samples/blind-4/letter-menu-map
    edits: [{ file: FleaProject.java, find: "    zeros = 0;\n", replace: "" }]
    # First labelled with `reset` too, but each round does start from one flea a square.
    fails: [unoccupied]
  - name: blind-4-flat-array-recursion-accepts-zero
    about: "The lowest number of rings is 0 instead of 1."
    from: samples/blind-4/flat-array-recursion
    edits: [{ file: FinalMenu.java, find: "FEWEST = 1;", replace: "FEWEST = 0;" }]
    fails: [rings-input]

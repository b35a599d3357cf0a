# Model-written from the handout alone, and model-labelled.
version: 1
exercise: flea-circus
samples:
  - name: blind-5-ringmaster-report
    about: A strong student with a boxed heading, a lettered menu, an object for each show and a dotted report with a percentage.
    from: samples/blind-5/ringmaster-report
  - name: blind-5-static-steps-table
    about: A strong student who uses the handout's methods, quits on -1 and prints the fullest squares as a table.
    from: samples/blind-5/static-steps-table
  - name: blind-5-flea-positions-package
    about: An average student with a package line, a position for each flea, bouncing walls and a Continue question. The heading is shown once, before the menu's loop.
    from: samples/blind-5/flea-positions-package
    fails: [heading]
  - name: blind-5-prints-whole-grid
    about: An average student who rolls out of 100 and prints the whole grid before the statistics.
    from: samples/blind-5/prints-whole-grid
  - name: blind-5-nine-cases-copied
    about: A weak student with a recursive yes or no menu, nine copied wall cases and bare coordinates.
    from: samples/blind-5/nine-cases-copied
  - name: blind-5-flat-array-pause
    about: A weak student with flat arrays of 900 boxes, an a or b menu and a pause for Enter after the results.
    from: samples/blind-5/flat-array-pause
  - name: blind-5-ringmaster-report-extra-ring
    about: The loop rings the bell once too often.
    from: samples/blind-5/ringmaster-report
    edits: [{ file: FleaProject.java, find: "i < rings", replace: "i <= rings" }]
    fails: [ring-count]
  - name: blind-5-prints-whole-grid-drops-ties
    about: Each tied square overwrites the one before, so only the last is printed.
    from: samples/blind-5/prints-whole-grid
    edits: [{ file: FleaProject.java, find: "where += ", replace: "where = " }]
    fails: [most-fleas]
  - name: blind-5-nine-cases-copied-accepts-zero
    about: Zero rings is accepted.
    from: samples/blind-5/nine-cases-copied
    edits: [{ file: Validator.java, find: "x<1||", replace: "x<0||" }]
    fails: [rings-input]
  - name: blind-5-flat-array-pause-wraps-left
    about: A flea at the left wall can jump to the far end of the row above.
    from: samples/blind-5/flat-array-pause
    edits: [{ file: FleaProject.java, find: "a % THIRTY != 0", replace: "a != 0" }]
    fails: [jumps]

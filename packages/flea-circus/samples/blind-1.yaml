# Model-written from the handout alone, and model-labelled.
version: 1
exercise: flea-circus
samples:
  - name: blind-1-fixed-methods
    about: "Keeps the handout's methods, with nested records and a line for each fullest square."
    from: samples/blind-1/fixed-methods
  - name: blind-1-position-arrays
    about: "Keeps x and y for each flea, bounces at walls, and asks for the rings first."
    from: samples/blind-1/position-arrays
  - name: blind-1-prints-grid
    about: "Sits in a package, prints the whole grid, and quits on Q at the rings prompt."
    from: samples/blind-1/prints-grid
  - name: blind-1-letter-menu
    about: "A lettered menu, a flat array, legal moves only, and a table of results."
    from: samples/blind-1/letter-menu
  - name: blind-1-zero-exits
    about: "A recursive menu, a padded grid, percentage rolls, and results in sentences."
    from: samples/blind-1/zero-exits
  - name: blind-1-flea-table
    about: "Passes a Validator object around, and keeps a row and column for each flea."
    from: samples/blind-1/flea-table
  - name: blind-1-position-arrays-one-ring-short
    about: "The ring loop starts at 1 and stops before the last ring."
    from: samples/blind-1/position-arrays
    edits: [{ file: FleaProject.java, find: "b <= rings", replace: "b < rings" }]
    fails: [ring-count]
  - name: blind-1-prints-grid-drops-ties
    about: "Only the last of the tied squares is printed."
    from: samples/blind-1/prints-grid
    edits: [{ file: FleaProject.java, find: "where += \"[\"", replace: "where = \"[\"" }]
    fails: [most-fleas]
  - name: blind-1-zero-exits-stays-at-wall
    about: "A flea that draws a wall stays where it is."
    from: samples/blind-1/zero-exits
    edits: [{ file: FleaProject.java, find: "b2 > N) hop(a, b);", replace: "b2 > N) later[a][b]++;" }]
    fails: [jumps]
  - name: blind-1-flea-table-refuses-maximum
    about: "Exactly 100000 rings is refused."
    from: samples/blind-1/flea-table
    edits: [{ file: Validator.java, find: "n <= MOST", replace: "n < MOST" }]
    fails: [rings-input]

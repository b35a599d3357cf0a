# Model-written and model-labelled, from the handout alone.
version: 1
exercise: savings
samples:
  - name: blind-11-js-console-table
    from: samples/blind-11/js-console-table
  - name: blind-11-js-console-table-year-short
    from: samples/blind-11/js-console-table
    edits:
      - { file: savings.js, find: "y <= years", replace: "y < years" }
    fails: [table]

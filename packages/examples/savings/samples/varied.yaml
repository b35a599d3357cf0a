# Model-written with no sight of the checks, and model-labelled.
version: 1
exercise: savings
audit-only: true
samples:
  - name: js-console-table
    from: samples/varied/js-console-table
  - name: js-console-table-year-short
    from: samples/varied/js-console-table
    edits:
      - { file: savings.js, find: "y <= years", replace: "y < years" }
    fails: [table]

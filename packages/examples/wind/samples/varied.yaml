# Model-written with no sight of the checks, and model-labelled.
version: 1
exercise: wind
audit-only: true
samples:
  - name: js-stdin-once
    from: samples/varied/js-stdin-once
  - name: js-stdin-once-early-storm
    from: samples/varied/js-stdin-once
    edits:
      - { file: wind.mjs, find: "< 89", replace: "< 88" }
    fails: [name]

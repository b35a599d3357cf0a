# Model-written and model-labelled, from the handout alone.
version: 1
exercise: wind
samples:
  - name: blind-11-js-stdin-once
    from: samples/blind-11/js-stdin-once
  - name: blind-11-js-stdin-once-early-storm
    from: samples/blind-11/js-stdin-once
    edits:
      - { file: wind.mjs, find: "< 89", replace: "< 88" }
    fails: [name]

# These samples are model-written and model-labelled.
version: 1
exercise: rainfall
samples:
  - { name: numbered-prompts-and-running-total, from: samples/numbered }
  - name: whole-number-division
    from: java/src
    edits: [{ file: Rainfall.java, find: (double) total / days, replace: (double) (total / days) }]
    fails: [figures]
  - name: divides-by-no-days
    from: python/src
    edits: [{ file: rainfall.py, find: "len(days) == 0", replace: "days is None" }]
    fails: [no-days]
  - name: average-unrounded
    from: src
    edits: [{ file: Rainfall.ts, find: average.toFixed(1), replace: average }]
    fails: [one-decimal]

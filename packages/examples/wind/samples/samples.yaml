# These samples are model-written and model-labelled.
version: 1
exercise: wind
samples:
  - { name: names-listed-first-and-shouted, from: samples/shouted }
  - name: boundary-in-the-wrong-class
    from: java/src
    edits: [{ file: Wind.java, find: speed < 89, replace: speed <= 89 }]
    fails: [name]
  - name: two-names-at-once
    from: samples/shouted
    edits: [{ file: Wind.ts, find: else if (kmh >= 50), replace: if (kmh >= 50) }]
    fails: [name]

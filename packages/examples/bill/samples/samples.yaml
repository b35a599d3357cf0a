# These samples are model-written and model-labelled.
version: 1
exercise: bill
samples:
  - { name: one-sentence-and-tip-rounded-first, from: samples/sentence }
  - name: tip-not-shared
    from: java/src
    edits: [{ file: Bill.java, find: total / diners, replace: price / diners }]
    fails: [amounts]
  - name: last-zero-dropped
    from: src
    edits: [{ file: Bill.ts, find: total.toFixed(2), replace: Math.round(total * 100) / 100 }]
    fails: [cents]

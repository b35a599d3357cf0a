# These samples are model-written and model-labelled.
version: 1
exercise: savings
samples:
  - { name: rows-as-sentences, from: samples/sentences }
  - name: last-year-missing
    from: java/src
    edits: [{ file: Savings.java, find: year <= years, replace: year < years }]
    fails: [table]
  - name: balance-rounded-each-year
    from: python/src
    edits: [{ file: savings.py, find: balance += interest, replace: "balance += round(interest, 2)" }]
    fails: [table]
  - name: final-zeros-dropped
    from: src
    edits: [{ file: Savings.ts, find: amount.toFixed(2), replace: String(Number(amount.toFixed(2))) }]
    fails: [cents]

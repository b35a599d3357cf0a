# Model-written with no sight of the checks, and model-labelled.
version: 1
exercise: bill
audit-only: true
samples:
  - name: python-rounds-and-formats
    from: samples/varied/python-rounds-and-formats
  - name: python-rounds-and-formats-wrong-rate
    from: samples/varied/python-rounds-and-formats
    edits:
      - { file: bill.py, find: "0.15", replace: "0.18" }
    fails: [amounts]
  - name: js-nested-callbacks
    from: samples/varied/js-nested-callbacks
  - name: js-nested-callbacks-joins-text
    from: samples/varied/js-nested-callbacks
    edits:
      - { file: bill.js, find: "parseFloat(a)", replace: "a" }
    fails: [amounts]

# Model-written and model-labelled, from the handout alone.
version: 1
exercise: bill
samples:
  - name: blind-11-python-rounds-and-formats
    from: samples/blind-11/python-rounds-and-formats
  - name: blind-11-python-rounds-and-formats-wrong-rate
    from: samples/blind-11/python-rounds-and-formats
    edits:
      - { file: bill.py, find: "0.15", replace: "0.18" }
    fails: [amounts]
  - name: blind-11-js-nested-callbacks
    from: samples/blind-11/js-nested-callbacks
  - name: blind-11-js-nested-callbacks-joins-text
    from: samples/blind-11/js-nested-callbacks
    edits:
      - { file: bill.js, find: "parseFloat(a)", replace: "a" }
    fails: [amounts]

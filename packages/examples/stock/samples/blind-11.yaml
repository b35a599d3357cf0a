# Model-written and model-labelled, from the handout alone.
version: 1
exercise: stock
samples:
  - name: blind-11-python-unclosed-file
    from: samples/blind-11/python-unclosed-file
  - name: blind-11-python-unclosed-file-orders-at-five
    from: samples/blind-11/python-unclosed-file
    edits:
      - { file: stock.py, find: "< 5", replace: "<= 5" }
    fails: [order]
  - name: blind-11-js-node-fs
    from: samples/blind-11/js-node-fs
  - name: blind-11-js-node-fs-orders-at-five
    from: samples/blind-11/js-node-fs
    edits:
      - { file: stock.js, find: "< 5", replace: "<= 5" }
    fails: [order]

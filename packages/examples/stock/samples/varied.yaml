# Model-written with no sight of the checks, and model-labelled.
version: 1
exercise: stock
audit-only: true
samples:
  - name: python-unclosed-file
    from: samples/varied/python-unclosed-file
  - name: python-unclosed-file-orders-at-five
    from: samples/varied/python-unclosed-file
    edits:
      - { file: stock.py, find: "< 5", replace: "<= 5" }
    fails: [order]
  - name: js-node-fs
    from: samples/varied/js-node-fs
  - name: js-node-fs-orders-at-five
    from: samples/varied/js-node-fs
    edits:
      - { file: stock.js, find: "< 5", replace: "<= 5" }
    fails: [order]

# Model-written with no sight of the checks, and model-labelled.
version: 1
exercise: tank
audit-only: true
samples:
  - name: python-double-underscore
    from: samples/varied/python-double-underscore
  - name: python-double-underscore-cannot-empty
    from: samples/varied/python-double-underscore
    edits:
      - { file: tank.py, find: "litres > self", replace: "litres >= self" }
    fails: [behaviour]
  - name: js-module-exports
    from: samples/varied/js-module-exports
  - name: js-module-exports-cannot-empty
    from: samples/varied/js-module-exports
    edits:
      - { file: tank.cjs, find: "litres > this", replace: "litres >= this" }
    fails: [behaviour]

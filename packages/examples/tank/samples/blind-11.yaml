# Model-written and model-labelled, from the handout alone.
version: 1
exercise: tank
samples:
  - name: blind-11-python-double-underscore
    from: samples/blind-11/python-double-underscore
  - name: blind-11-python-double-underscore-cannot-empty
    from: samples/blind-11/python-double-underscore
    edits:
      - { file: tank.py, find: "litres > self", replace: "litres >= self" }
    fails: [behaviour]
  - name: blind-11-js-module-exports
    from: samples/blind-11/js-module-exports
  - name: blind-11-js-module-exports-cannot-empty
    from: samples/blind-11/js-module-exports
    edits:
      - { file: tank.cjs, find: "litres > this", replace: "litres >= this" }
    fails: [behaviour]

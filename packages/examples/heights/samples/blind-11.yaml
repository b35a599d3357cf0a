# Model-written and model-labelled, from the handout alone.
version: 1
exercise: heights
samples:
  - name: blind-11-python-tests-at-bottom
    from: samples/blind-11/python-tests-at-bottom
  - name: blind-11-python-tests-at-bottom-rebinds
    from: samples/blind-11/python-tests-at-bottom
    edits:
      - { file: heights.py, find: "heights[:] =", replace: "heights =" }
    fails: [reverse]
  - name: blind-11-js-no-exports
    from: samples/blind-11/js-no-exports
  - name: blind-11-js-no-exports-floor-of-zero
    from: samples/blind-11/js-no-exports
    edits:
      - { file: heights.js, find: "Math.max(...heights)", replace: "Math.max(0, ...heights)" }
    fails: [highest]

# Model-written with no sight of the checks, and model-labelled.
version: 1
exercise: heights
audit-only: true
samples:
  - name: python-tests-at-bottom
    from: samples/varied/python-tests-at-bottom
  - name: python-tests-at-bottom-rebinds
    from: samples/varied/python-tests-at-bottom
    edits:
      - { file: heights.py, find: "heights[:] =", replace: "heights =" }
    fails: [reverse]
  - name: js-no-exports
    from: samples/varied/js-no-exports
  - name: js-no-exports-floor-of-zero
    from: samples/varied/js-no-exports
    edits:
      - { file: heights.js, find: "Math.max(...heights)", replace: "Math.max(0, ...heights)" }
    fails: [highest]

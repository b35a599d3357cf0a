# These samples are model-written and model-labelled.
version: 1
exercise: pyramid
samples:
  - { name: own-prompt-and-trailing-spaces, from: samples/padded }
  - name: shifted-right
    from: src
    edits: [{ file: Pyramid.ts, find: height - row, replace: height - row + 1 }]
    fails: [shape]
  - name: takes-any-height
    from: src
    edits: [{ file: Pyramid.ts, find: "1, TALLEST", replace: "1, 100" }]
    fails: [asks-again]

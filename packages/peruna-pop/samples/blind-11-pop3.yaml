# Model-written and model-labelled, in Python and JavaScript, from the handout alone.
version: 1
exercise: pop3
samples:
  - name: blind-11-python-globals-shuffle
    from: samples/blind-11/python-globals-shuffle
  - name: blind-11-python-passed-lists-colours
    from: samples/blind-11/python-passed-lists-colours
  - name: blind-11-python-game-class
    from: samples/blind-11/python-game-class
  - name: blind-11-python-grid-of-lists
    from: samples/blind-11/python-grid-of-lists
  - name: blind-11-js-prompt-sync-sort
    from: samples/blind-11/js-prompt-sync-sort
  - name: blind-11-js-await-objects
    from: samples/blind-11/js-await-objects
  - name: blind-11-js-readline-sync-class
    from: samples/blind-11/js-readline-sync-class
  - name: blind-11-js-for-await-array-log
    from: samples/blind-11/js-for-await-array-log
  - name: blind-11-python-passed-lists-colours-no-thousand
    from: samples/blind-11/python-passed-lists-colours
    edits:
      - { file: pop3.py, find: "1001", replace: "1000" }
    fails: [values]
  - name: blind-11-python-globals-shuffle-frog-compares
    from: samples/blind-11/python-globals-shuffle
    edits:
      - { file: pop3.py, find: "        money = 0", replace: "        money == 0" }
    fails: [frog]
  - name: blind-11-python-grid-of-lists-fifth-peruna
    from: samples/blind-11/python-grid-of-lists
    edits:
      - { file: pop3.py, find: "horses>=4", replace: "horses>4" }
    fails: [ends]
  - name: blind-11-js-prompt-sync-sort-zero-to-950
    from: samples/blind-11/js-prompt-sync-sort
    edits:
      - { file: pop3.js, find: "(Math.floor(Math.random() * 20) + 1) * 50", replace: "(Math.floor(Math.random() * 19) + 1) * 50" }
    fails: [values]
  - name: blind-11-js-await-objects-frog-harmless
    from: samples/blind-11/js-await-objects
    edits:
      - { file: pop3.mjs, find: "state.money = 0; ", replace: "" }
    fails: [frog]
  - name: blind-11-js-for-await-array-log-fifth-peruna
    from: samples/blind-11/js-for-await-array-log
    edits:
      - { file: pop3.js, find: "count < 4", replace: "count <= 4" }
    fails: [ends]

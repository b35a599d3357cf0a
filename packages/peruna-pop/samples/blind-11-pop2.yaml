# Model-written and model-labelled, in Python and JavaScript, from the handout alone.
version: 1
exercise: pop2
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
  - name: blind-11-python-globals-shuffle-zero-allowed
    from: samples/blind-11/python-globals-shuffle
    edits:
      - { file: pop2.py, find: "n < 1 or", replace: "n < 0 or" }
    fails: [range]
  - name: blind-11-python-passed-lists-colours-repop
    from: samples/blind-11/python-passed-lists-colours
    edits:
      - { file: pop2.py, find: " or seen[n-1] == 1", replace: "" }
    fails: [no-repop]
  - name: blind-11-python-game-class-stops-at-three
    from: samples/blind-11/python-game-class
    edits:
      - { file: pop2.py, find: "self.count == 4", replace: "self.count == 3" }
    fails: [pop]
  - name: blind-11-python-grid-of-lists-no-count-shown
    from: samples/blind-11/python-grid-of-lists
    edits:
      - { file: pop2.py, find: "  print(\"Perunas =\",horses)\n", replace: "" }
    fails: [board]
  - name: blind-11-js-prompt-sync-sort-repop
    from: samples/blind-11/js-prompt-sync-sort
    edits:
      - { file: pop2.js, find: " || popped[n - 1]", replace: "" }
    fails: [no-repop]
  - name: blind-11-js-readline-sync-class-twenty-one
    from: samples/blind-11/js-readline-sync-class
    edits:
      - { file: Pop2.cjs, find: "n > 20", replace: "n > 21" }
    fails: [range]
  - name: blind-11-js-await-objects-renamed
    about: Another name for displayBalloons earns only a note.
    from: samples/blind-11/js-await-objects
    edits:
      - { file: pop2.mjs, find: "displayBalloons", replace: "show", all: true }
  - name: blind-11-js-for-await-array-log-no-name
    from: samples/blind-11/js-for-await-array-log
    edits:
      - { file: pop2.js, find: "// Student: Omar Haddad, ID 45098123\n", replace: "" }
    fails: [header]

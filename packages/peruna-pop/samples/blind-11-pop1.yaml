# Model-written and model-labelled, in Python and JavaScript, from the handout alone.
version: 1
exercise: pop1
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
  - name: blind-11-python-globals-shuffle-no-shuffle
    from: samples/blind-11/python-globals-shuffle
    edits:
      - { file: pop1.py, find: "    random.shuffle(prizes)\n", replace: "" }
    fails: [random]
  - name: blind-11-python-passed-lists-colours-eleven
    from: samples/blind-11/python-passed-lists-colours
    edits:
      - { file: pop1.py, find: "placed < 10", replace: "placed <= 10" }
    fails: [deal]
  - name: blind-11-python-game-class-equals-plus
    from: samples/blind-11/python-game-class
    edits:
      - { file: pop1.py, find: "self.total += v", replace: "self.total =+ v" }
    fails: [totals]
  - name: blind-11-python-grid-of-lists-no-name
    from: samples/blind-11/python-grid-of-lists
    edits:
      - { file: pop1.py, find: "#Tyrone Wells 45512876\n", replace: "" }
    fails: [header]
  - name: blind-11-js-prompt-sync-sort-no-shuffle
    from: samples/blind-11/js-prompt-sync-sort
    edits:
      - { file: pop1.js, find: "  prizes.sort(() => Math.random() - 0.5);\n", replace: "" }
    fails: [random]
  - name: blind-11-js-await-objects-eleven
    from: samples/blind-11/js-await-objects
    edits:
      - { file: pop1.mjs, find: "i < 10", replace: "i <= 10" }
    fails: [deal]
  - name: blind-11-js-readline-sync-class-assigns
    from: samples/blind-11/js-readline-sync-class
    edits:
      - { file: Pop1.cjs, find: "this.cash += ", replace: "this.cash = " }
    fails: [totals]
  - name: blind-11-js-for-await-array-log-ends-at-four
    from: samples/blind-11/js-for-await-array-log
    edits:
      - { file: pop1.js, find: "  while (true) {\n    displayB", replace: "  while (count < 4) {\n    displayB" }
      - { file: pop1.js, find: "})();", replace: "  rl.close();\n})();" }
    fails: [endless]

# Model-written from the handout alone, and model-labelled.
version: 1
exercise: guess
samples:
  - name: blind-7-bookkeeper-ledger
    about: "Numbered tries and a closing balance."
    from: samples/blind-7/bookkeeper-ledger
  - name: blind-7-pub-mind-reader
    about: "Random guesses in changing patter."
    from: samples/blind-7/pub-mind-reader
  - name: blind-7-nurse-double-checks
    about: "States the range left and echoes each hint."
    from: samples/blind-7/nurse-double-checks
  - name: blind-7-retired-radio-operator
    about: "Capitals, zero-padded guesses and exclusive bounds."
    from: samples/blind-7/retired-radio-operator
  - name: blind-7-teacher-story-robot
    about: "A robot guesses at random first, then halves."
    from: samples/blind-7/teacher-story-robot
  - name: blind-7-courier-recursive-search
    about: "Recursive search in a package, in learner English."
    from: samples/blind-7/courier-recursive-search
  - name: blind-7-bookkeeper-ledger-lowercase-y-quits
    about: "A lower-case y ends the program."
    from: samples/blind-7/bookkeeper-ledger
    edits: [{ file: Guess.java, find: "reply.toUpperCase()", replace: "reply" }]
    fails: [play-again]
  - name: blind-7-pub-mind-reader-literal-maximum
    about: "The introduction hard-codes 100."
    from: samples/blind-7/pub-mind-reader
    edits: [{ file: Guess.java, find: "\"+BIGGEST+\"", replace: "100" }]
    fails: [constant]

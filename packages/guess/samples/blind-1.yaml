# Model-written from the handout alone, and model-labelled.
version: 1
exercise: guess
samples:
  - name: blind-1-stats-keeper
    about: "Random guesses, with overall statistics at the end."
    from: samples/blind-1/stats-keeper
  - name: blind-1-numbered-tries
    about: "Halves the range, numbers its rounds and guesses, and uses a switch."
    from: samples/blind-1/numbered-tries
  - name: blind-1-redraw-until-fits
    about: "Cramped code in a package that redraws Math.random until the guess fits."
    from: samples/blind-1/redraw-until-fits
  - name: blind-1-thinks-aloud
    about: "Prints the remaining range beside each guess, and validates hints."
    from: samples/blind-1/thinks-aloud
  - name: blind-1-global-fields
    about: "A robot persona with static fields, reading hints by the line."
    from: samples/blind-1/global-fields
  - name: blind-1-recursive-replay
    about: "Replays by recursion, and repeats the wrong guess after each hint."
    from: samples/blind-1/recursive-replay
  - name: blind-1-stats-keeper-lower-case-only
    about: "A capital Y does not start another game."
    from: samples/blind-1/stats-keeper
    edits: [{ file: Guess.java, find: "again.toLowerCase().startsWith", replace: "again.startsWith" }]
    fails: [play-again]
  - name: blind-1-redraw-until-fits-repeats-guess
    about: "A guess that was too small may be drawn again."
    from: samples/blind-1/redraw-until-fits
    edits: [{ file: Guess.java, find: "tooSmall=n;", replace: "tooSmall=n-1;" }]
    fails: [uses-hints]
  - name: blind-1-numbered-tries-literal-in-intro
    about: "The introduction spells out 100 instead of using the constant."
    from: samples/blind-1/numbered-tries
    edits: [{ file: Guess.java, find: "1-\" + LIMIT + \" and", replace: "1-100 and" }]
    fails: [constant]
  - name: blind-1-thinks-aloud-uncommented-method
    about: "One helper method has no comment."
    from: samples/blind-1/thinks-aloud
    edits: [{ file: Guess.java, find: "    /** Asks until the hint is valid. */\n", replace: "" }]
    fails: [comments]

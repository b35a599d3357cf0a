# Model-written from the handout alone, and model-labelled.
version: 1
exercise: guess
samples:
  - name: blind-3-numbers-only
    about: "A minimalist who prints only the guess and a question mark."
    from: samples/blind-3/numbers-only
  - name: blind-3-psychic-with-stats
    about: "A show-off with random guesses, numbered visions, odds and closing statistics."
    from: samples/blind-3/psychic-with-stats
  - name: blind-3-c-return-codes
    about: "A C programmer with exclusive bounds, printf, compareTo and return codes."
    from: samples/blind-3/c-return-codes
  - name: blind-3-humble-second-language
    about: "Second-language English that repeats the key at every guess and apologises for each miss."
    from: samples/blind-3/humble-second-language
  - name: blind-3-reroll-patch-job
    about: "Patched until it worked, with static bounds and random guesses drawn again until one fits."
    from: samples/blind-3/reroll-patch-job
  - name: blind-3-recursive-guesser-object
    about: "Read ahead to packages, an instance of Guess and recursion, and prints the range with each guess."
    from: samples/blind-3/recursive-guesser-object
  - name: blind-3-reroll-patch-job-keeps-low
    about: "Forgets to reset the lower bound for a new game."
    from: samples/blind-3/reroll-patch-job
    edits: [{ file: Guess.java, find: "low=1; //have to put these back!!", replace: "//have to put this back!!" }]
    fails: [fresh-game]
  - name: blind-3-humble-second-language-small-y-only
    about: "Does not take a capital Y as yes."
    from: samples/blind-3/humble-second-language
    edits: [{ file: Guess.java, find: " || kotae.startsWith(\"Y\")", replace: "" }]
    fails: [play-again]
  - name: blind-3-numbers-only-literal-in-intro
    about: "Types 100 into the introduction instead of using the constant."
    from: samples/blind-3/numbers-only
    edits: [{ file: Guess.java, find: "1-\" + N + \",", replace: "1-100," }]
    fails: [constant]
  - name: blind-3-c-return-codes-misses-maximum
    about: "Starts the exclusive upper bound at the maximum, so it never guesses the maximum."
    from: samples/blind-3/c-return-codes
    edits: [{ file: Guess.java, find: "hi = MAX_N + 1", replace: "hi = MAX_N" }]
    fails: [finds-number]

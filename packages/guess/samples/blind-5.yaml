# Model-written from the handout alone, and model-labelled.
version: 1
exercise: guess
samples:
  - name: blind-5-session-statistics
    about: A strong student who numbers rounds and tries, checks every answer and ends with an average.
    from: samples/blind-5/session-statistics
  - name: blind-5-recursive-shows-range
    about: A strong student with a recursive random search that shows the remaining range beside each guess.
    from: samples/blind-5/recursive-shows-range
  - name: blind-5-friendly-reminders
    about: An average student with a starred banner, random guesses and a reminder of the answers after each.
    from: samples/blind-5/friendly-reminders
  - name: blind-5-exclusive-bounds
    about: An average student with exclusive bounds, first letters and a Computer and You transcript.
    from: samples/blind-5/exclusive-bounds
  - name: blind-5-counts-from-middle
    about: A weak student who starts in the middle, steps by one and prints bare guesses.
    from: samples/blind-5/counts-from-middle
  - name: blind-5-globals-and-flags
    about: A weak student with global variables, a number as a flag and a recursive play-again method.
    from: samples/blind-5/globals-and-flags
  - name: blind-5-exclusive-bounds-misses-maximum
    about: The ceiling starts at the maximum, so the maximum is never guessed and the number below it repeats.
    from: samples/blind-5/exclusive-bounds
    edits: [{ file: Guess.java, find: "ceiling = RANGE + 1", replace: "ceiling = RANGE" }]
    fails: [finds-number] # Repeating 99 is the same mistake, and is charged once.
  - name: blind-5-recursive-shows-range-whole-word
    about: Only the single letter y starts another game, so yes ends the program.
    from: samples/blind-5/recursive-shows-range
    edits: [{ file: Guess.java, find: 'startsWith("Y")', replace: 'equals("Y")' }]
    fails: [play-again]
  - name: blind-5-friendly-reminders-literal-maximum
    about: The message has 100 typed into it instead of the constant.
    from: samples/blind-5/friendly-reminders
    edits: [{ file: Guess.java, find: '1-" + MAX_NUMBER + " but', replace: "1-100 but" }]
    fails: [constant]
  - name: blind-5-globals-and-flags-stale-bottom
    about: The lower bound is not reset, so a later game starts from a narrowed range.
    from: samples/blind-5/globals-and-flags
    edits: [{ file: Guess.java, find: "Bottom = 1;\n      flag = 0;", replace: "flag = 0;" }]
    fails: [fresh-game]

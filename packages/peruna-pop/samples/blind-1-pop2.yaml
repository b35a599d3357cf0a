# Model-written from the handout alone, and model-labelled.
version: 1
exercise: pop2
samples:
  - name: blind-1-random-slots
    about: "Drops Perunas into random free slots, and prints the board on one line."
    from: samples/blind-1/random-slots
  - name: blind-1-char-swapper
    about: "An object with a char array mixed by swaps, and a boxed board under the totals."
    from: samples/blind-1/char-swapper
  - name: blind-1-passes-arrays
    about: "In a package, shuffles a list, passes arrays as parameters, and prints cents."
    from: samples/blind-1/passes-arrays
  - name: blind-1-cramped-strings
    about: "Cramped lower-case code with a String array counted from 1."
    from: samples/blind-1/cramped-strings
  - name: blind-1-two-dimensional
    about: "A 4 by 5 array, a tabbed board, and running totals in its messages."
    from: samples/blind-1/two-dimensional
  - name: blind-1-labelled-list
    about: "Wordy, flips coins until ten and ten, and lists a balloon a line in version 1."
    from: samples/blind-1/labelled-list
  - name: blind-1-cramped-strings-pops-twice
    about: "A popped balloon is accepted again."
    from: samples/blind-1/cramped-strings
    edits: [{ file: Pop2.java, find: "||done[x])", replace: ")" }]
    fails: [no-repop]

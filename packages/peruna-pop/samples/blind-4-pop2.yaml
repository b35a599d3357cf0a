# Model-written from the handout alone, and model-labelled.
version: 1
exercise: pop2
samples:
  - name: blind-4-pony-up-fields
    about: "Instance fields with a static textbook getInt, a tabbed board and school spirit."
    from: samples/blind-4/pony-up-fields
  - name: blind-4-char-swap-carnival
    about: "Static char array mixed by swaps, a boxed board with totals on top, and a dart counter."
    from: samples/blind-4/char-swap-carnival
  - name: blind-4-javadoc-constructor
    about: "Javadoc, a constructor, a shuffled list copied to the array, and currency formatting."
    from: samples/blind-4/javadoc-constructor
  - name: blind-4-coin-flip-lowercase
    about: "Terse lower-case code that flips coins until the deal is ten and ten, with a one-line board."
    from: samples/blind-4/coin-flip-lowercase
  - name: blind-4-howdy-rounds-grid
    about: "A packaged two-dimensional board with round numbers, line input and a Texan voice."
    from: samples/blind-4/howdy-rounds-grid
  - name: blind-4-string-labels-getters
    about: "A static String array beside instance totals, dealt in one pass, with a hasNextInt helper."
    from: samples/blind-4/string-labels-getters
  - name: blind-4-coin-flip-lowercase-pops-twice
    about: "Never tests whether the chosen balloon is already popped."
    from: samples/blind-4/coin-flip-lowercase
    edits: [{ file: Pop2.java, find: " || used[x] == 1", replace: "" }]
    fails: [no-repop]

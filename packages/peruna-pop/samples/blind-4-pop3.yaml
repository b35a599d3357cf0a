# Model-written from the handout alone, and model-labelled.
version: 1
exercise: pop3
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
  - name: blind-4-javadoc-constructor-never-thousand
    about: "The bound is taken as inclusive, so $1000 never occurs."
    from: samples/blind-4/javadoc-constructor
    edits: [{ file: Pop3.java, find: "nextInt(1, 21)", replace: "nextInt(1, 20)" }]
    fails: [values]
  - name: blind-4-howdy-rounds-grid-fifth-peruna
    about: "The game goes on until the fifth Peruna."
    from: samples/blind-4/howdy-rounds-grid
    edits: [{ file: Pop3.java, find: "fair.horses < 4", replace: "fair.horses <= 4" }]
    fails: [ends]

# Model-written from the handout alone, and model-labelled.
version: 1
exercise: pop3
samples:
  - name: blind-5-ruled-table-object
    about: A strong student with a game object, a shuffle, and a ruled table under a status line.
    from: samples/blind-5/ruled-table-object
  - name: blind-5-passes-parameters
    about: A strong student who passes everything as parameters, counts turns and draws round balloons on strings.
    from: samples/blind-5/passes-parameters
  - name: blind-5-chatty-tab-columns
    about: An average student with a rules speech, tabbed rows of four and totals in a sentence.
    from: samples/blind-5/chatty-tab-columns
  - name: blind-5-grid-of-angles
    about: An average student with a two-dimensional array, angle brackets, capitals and money as a double.
    from: samples/blind-5/grid-of-angles
  - name: blind-5-one-line-redeal
    about: A weak student who deals again until there are ten of each and prints one bare line of balloons.
    from: samples/blind-5/one-line-redeal
  - name: blind-5-strings-long-list
    about: A weak student with string arrays, a thousand swaps and one balloon on each line.
    from: samples/blind-5/strings-long-list
  - name: blind-5-passes-parameters-never-thousand
    about: The bound is one too low, so $1000 never occurs.
    from: samples/blind-5/passes-parameters
    edits: [{ file: Pop3.java, find: "nextInt(1, 21)", replace: "nextInt(1, 20)" }]
    fails: [values]
  - name: blind-5-grid-of-angles-fifth-peruna
    about: The game goes on until the fifth Peruna.
    from: samples/blind-5/grid-of-angles
    edits: [{ file: Pop3.java, find: "horses < 4", replace: "horses <= 4" }]
    fails: [ends]

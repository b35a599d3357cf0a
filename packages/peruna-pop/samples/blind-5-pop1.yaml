# Model-written from the handout alone, and model-labelled.
version: 1
exercise: pop1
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
  - name: blind-5-chatty-tab-columns-eleven-perunas
    about: The loop places eleven Perunas.
    from: samples/blind-5/chatty-tab-columns
    edits: [{ file: Pop1.java, find: "placed < 10", replace: "placed <= 10" }]
    fails: [deal]

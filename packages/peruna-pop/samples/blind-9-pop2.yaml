# Model-written from the handout alone, and model-labelled.
version: 1
exercise: pop2
samples:
  - name: blind-9-darts-and-odds
    about: "Quotes the odds of money and lists what is left after a bad pick."
    from: samples/blind-9/darts-and-odds
  - name: blind-9-enter-to-continue
    about: "Waits for Enter after each pop, and reminds the player of a popped prize."
    from: samples/blind-9/enter-to-continue
  - name: blind-9-coloured-with-key
    about: "Terminal colours, and a key under the board."
    from: samples/blind-9/coloured-with-key
  - name: blind-9-row-labels-redraw
    about: "Labelled rows, and the board again after a refused pick."
    from: samples/blind-9/row-labels-redraw
  - name: blind-9-box-drawn-lives
    about: "A box-drawn board, with lives beside the Peruna count."
    from: samples/blind-9/box-drawn-lives
  - name: blind-9-barker-in-words
    about: "A chatty barker who says 'no' for a total of zero."
    from: samples/blind-9/barker-in-words

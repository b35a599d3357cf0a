# Model-written from the handout alone, and model-labelled.
version: 1
exercise: pop1
samples:
  - name: blind-9-strings-under-balloons
    about: "Drawn balloons with strings and a number tag under each."
    from: samples/blind-9/strings-under-balloons
  - name: blind-9-ledger-table
    about: "Totals in a table with a heading row, beside a turn count."
    from: samples/blind-9/ledger-table
  - name: blind-9-spaced-title-array-dump
    about: "A spaced title, dollar borders and the array printed as a list."
    from: samples/blind-9/spaced-title-array-dump
  - name: blind-9-named-player-columns
    about: "Asks for a name, and numbers the balloons down the columns."
    from: samples/blind-9/named-player-columns
  - name: blind-9-pyramid-sidebar
    about: "A pyramid of balloons with the totals at its side."
    from: samples/blind-9/pyramid-sidebar
  - name: blind-9-emoji-pick-history
    about: "Emoji, and a list of the picks so far."
    from: samples/blind-9/emoji-pick-history

# Model-written from the handout alone, and model-labelled.
version: 1
exercise: pop2
samples:
  - name: blind-7-cashier-till-receipt
    about: "Two rows and receipt-style totals."
    from: samples/blind-7/cashier-till-receipt
  - name: blind-7-bingo-caller-chars
    about: "Shuffled chars, with totals above the board."
    from: samples/blind-7/bingo-caller-chars
  - name: blind-7-helpdesk-enum-log
    about: "An enum and log-style lines."
    from: samples/blind-7/helpdesk-enum-log
  - name: blind-7-gardener-passes-arrays
    about: "One-based arrays passed as parameters."
    from: samples/blind-7/gardener-passes-arrays
  - name: blind-7-warehouse-racking-grid
    about: "A terse 4 by 5 grid, checked in main."
    from: samples/blind-7/warehouse-racking-grid
  - name: blind-7-paralegal-formal-notices
    about: "Formal notices and prizes drawn from a pool."
    from: samples/blind-7/paralegal-formal-notices
  - name: blind-7-bingo-caller-chars-pops-twice
    about: "The already-popped test never holds."
    from: samples/blind-7/bingo-caller-chars
    edits: [{ file: Pop2.java, find: "dabbed[call-1]==1", replace: "dabbed[call-1]>1" }]
    fails: [no-repop]

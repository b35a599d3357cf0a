# Model-written from the handout alone, and model-labelled.
version: 1
exercise: pop2
samples:
  - name: blind-8-strikes-and-recursion
    about: "Doubled symbols, padded numbers, and a refusal that repeats the prize."
    from: samples/blind-8/strikes-and-recursion
  - name: blind-8-catches-the-index
    about: "Asks for a name, and catches the index error for a bad number."
    from: samples/blind-8/catches-the-index
  - name: blind-8-emoji-colours
    about: "Colour codes, and emoji as the labels of the totals."
    from: samples/blind-8/emoji-colours
  - name: blind-8-face-array-history
    about: "A one-line list, a history of pops and the amount in words."
    from: samples/blind-8/face-array-history
  - name: blind-8-strikes-and-recursion-drops-retry
    about: "After a popped balloon, the new answer is thrown away."
    from: samples/blind-8/strikes-and-recursion
    edits:
      - { file: Pop2.java, find: "\"$100\"));\nreturn selectBalloon();", replace: "\"$100\"));\nselectBalloon();" }
    fails: [no-repop]
    passes: [deal, random, board, pop, totals, range]
  - name: blind-8-strikes-and-recursion-zero-crashes
    about: "Lets 0 through to the array."
    from: samples/blind-8/strikes-and-recursion
    edits:
      - { file: Pop2.java, find: "n<1||", replace: "n<0||" }
    fails: [range]
    passes: [deal, random, board, pop, totals, no-repop]
  - name: blind-8-strikes-and-recursion-seeded-and-and
    about: "A fixed seed, and a range test that never holds."
    from: samples/blind-8/strikes-and-recursion
    edits:
      - { file: Pop2.java, find: "new Random()", replace: "new Random(42)" }
      - { file: Pop2.java, find: "n<1||n>20", replace: "n<1&&n>20" }
    fails: [random, range]
    passes: [deal, board, pop, totals, no-repop]
  - name: blind-8-catches-the-index-coin-toss
    about: "Tosses a coin for each balloon."
    from: samples/blind-8/catches-the-index
    edits:
      - { file: Pop2.java, find: "bag.remove((int) (Math.random() * bag.size()))", replace: "Math.random() < 0.5 ? '$' : 'P'" }
    fails: [deal]
    passes: [random, board, pop, totals, range, no-repop]
  - name: blind-8-catches-the-index-never-shuffled
    about: "The cast comes before the product, so the first prize is always drawn."
    from: samples/blind-8/catches-the-index
    edits:
      - { file: Pop2.java, find: "(int) (Math.random() * bag.size())", replace: "(int) Math.random() * bag.size()" }
    fails: [random]
    passes: [deal, board, pop, totals, range, no-repop]
  - name: blind-8-emoji-colours-asks-once-more
    about: "Asks again only once."
    from: samples/blind-8/emoji-colours
    edits:
      - { file: Pop2.ts, find: "while (n < 1 ||", replace: "if (n < 1 ||" }
    fails: [range, no-repop]
    passes: [deal, random, board, pop, totals]
  - name: blind-8-emoji-colours-swapped-symbols
    about: "A popped balloon shows the other symbol."
    from: samples/blind-8/emoji-colours
    edits:
      - { file: Pop2.ts, find: "out += prize === 1", replace: "out += prize !== 1" }
    fails: [board]
    passes: [deal, random, pop, totals, range, no-repop]
  - name: blind-8-face-array-history-refuses-twenty
    about: "Refuses balloon 20."
    from: samples/blind-8/face-array-history
    edits:
      - { file: Pop2.ts, find: "n > 20", replace: "n >= 20" }
    fails: [range]
    passes: [board, pop, totals, no-repop]
  - name: blind-8-face-array-history-two-slips
    about: "The count starts at 1, and a popped balloon pays again."
    from: samples/blind-8/face-array-history
    edits:
      - { file: Pop2.ts, find: "let count = 0", replace: "let count = 1" }
      - { file: Pop2.ts, find: "    else if (history.includes(n)) println(\"Done that one\");\n", replace: "" }
    fails: [totals, no-repop]
    passes: [deal, random, board, pop, range]
  - name: blind-8-face-array-history-keeps-numbers
    about: "A popped balloon still shows its number."
    from: samples/blind-8/face-array-history
    edits:
      - { file: Pop2.ts, find: "  face[n] = inside[n] as string;\n", replace: "" }
    fails: [board]
    passes: [deal, random, pop, totals, range, no-repop]

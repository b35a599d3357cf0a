# Model-written from the handout alone, and model-labelled.
version: 1
exercise: pop3
samples:
  - name: blind-8-rivalry-play-again
    about: "A three-letter frog, thousands commas and an offer to play again."
    from: samples/blind-8/rivalry-play-again
  - name: blind-8-value-at-pop-time
    about: "Draws amounts at the pop, shows sums, and uncovers the wall at the end."
    from: samples/blind-8/value-at-pop-time
  - name: blind-8-ledger-of-records
    about: "Labelled rows, cents, and a best balance beside the real one."
    from: samples/blind-8/ledger-of-records
  - name: blind-8-exits-inside-pop
    about: "A menu, symbols as labels, and an exit inside pop."
    from: samples/blind-8/exits-inside-pop
  - name: blind-8-rivalry-play-again-never-thousand
    about: "The draw stops at 999."
    from: samples/blind-8/rivalry-play-again
    edits:
      - { file: Pop3.java, find: "nextInt(951)", replace: "nextInt(950)" }
    fails: [values]
    passes: [deal, random, board, pop, totals, range, no-repop, frog, ends]
  - name: blind-8-rivalry-play-again-frog-clears-perunas
    about: "The frog clears the Peruna count too."
    from: samples/blind-8/rivalry-play-again
    edits:
      - { file: Pop3.java, find: "\"!\");\n\t\t\ttotal = 0;", replace: "\"!\");\n\t\t\ttotal = 0; perunas = 0;" }
    fails: [frog]
    passes: [deal, random, board, pop, range, no-repop, values]
  - name: blind-8-rivalry-play-again-seeded-layout
    about: "The layout has a fixed seed; the amounts do not."
    from: samples/blind-8/rivalry-play-again
    edits:
      - { file: Pop3.java, find: "Random r = new Random();\n\t\tint m", replace: "Random r = new Random(7);\n\t\tint m" }
    fails: [random]
    passes: [deal, board, pop, totals, range, no-repop, frog, values, ends]
  - name: blind-8-rivalry-play-again-three-slips
    about: "Five Perunas, an amount of 0 that turns into a Peruna, and no test for a popped balloon."
    from: samples/blind-8/rivalry-play-again
    edits:
      - { file: Pop3.java, find: "perunas == 4", replace: "perunas > 4" }
      - { file: Pop3.java, find: "nextInt(951) + 50", replace: "nextInt(1001)" }
      - { file: Pop3.java, find: " || isPopped[n - 1])", replace: ")" }
    fails: [ends, deal, no-repop]
    passes: [random, board, pop, totals, range, frog, values]
  - name: blind-8-value-at-pop-time-draws-twice
    about: "Announces one amount and adds another."
    from: samples/blind-8/value-at-pop-time
    edits:
      - { file: Pop3.java, find: "$+=v;", replace: "$+=getBalloonValue();" }
    fails: [totals]
    passes: [deal, random, board, range, no-repop, frog, values, ends]
  - name: blind-8-value-at-pop-time-frog-four-columns
    about: "The frog is never in the last column."
    from: samples/blind-8/value-at-pop-time
    edits:
      - { file: Pop3.java, find: "[gen.nextInt(5)]=2", replace: "[gen.nextInt(4)]=2" }
    fails: [frog]
    passes: [deal, random, board, pop, totals, range, no-repop, values, ends]
  - name: blind-8-ledger-of-records-pays-the-best
    about: "The winnings are the best balance, not the last."
    from: samples/blind-8/ledger-of-records
    edits:
      - { file: Pop3.ts, find: "Closing balance: $${purse[0]", replace: "Closing balance: $${purse[2]" }
    fails: [ends]
    passes: [deal, random, board, pop, totals, range, no-repop, frog, values]
  - name: blind-8-ledger-of-records-frog-looks-like-peruna
    about: "The popped frog is shown as P."
    from: samples/blind-8/ledger-of-records
    edits:
      - { file: Pop3.ts, find: "frog: \"🐸\"", replace: "frog: \"P\"" }
    fails: [board]
    passes: [deal, random, pop, totals, range, no-repop, frog, values, ends]
  - name: blind-8-exits-inside-pop-frog-ends-game
    about: "The frog ends the game."
    from: samples/blind-8/exits-inside-pop
    edits:
      - { file: Pop3.ts, find: "Pop3.p >= 4", replace: "Pop3.p >= 4 || v === -1" }
    fails: [frog]
    passes: [deal, random, board, pop, totals, range, no-repop, values]
  - name: blind-8-exits-inside-pop-two-slips
    about: "The frog takes nothing, and the amounts go by hundreds."
    from: samples/blind-8/exits-inside-pop
    edits:
      - { file: Pop3.ts, find: "      Pop3.m = 0;\n", replace: "" }
      - { file: Pop3.ts, find: "20) + 1) * 50", replace: "10) + 1) * 100" }
    fails: [frog, values]
    passes: [deal, random, board, pop, range, no-repop, ends]

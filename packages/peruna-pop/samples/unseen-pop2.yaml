# Model-written from the handout alone, and model-labelled.
version: 1
exercise: pop2
samples:
  - name: blind-10-java-parallel-letters
    from: samples/unseen/java-parallel-letters
  - name: blind-10-java-twenty-refused
    from: samples/unseen/java-parallel-letters
    edits:
      - { file: Pop2.java, find: "n > 20", replace: "n >= 20" }
    fails: [range]
  - name: blind-10-java-checks-only-once
    from: samples/unseen/java-parallel-letters
    edits:
      - { file: Pop2.java, find: "while (n < 1", replace: "if (n < 1" }
    fails: [range, no-repop]
  - name: blind-10-java-table-with-cents
    from: samples/unseen/java-table-with-cents
  - name: blind-10-java-ten-turns
    from: samples/unseen/java-table-with-cents
    edits:
      - { file: Pop2.java, find: "game.turn <= COUNT", replace: "game.turn <= 10" }
    fails: [pop]
  - name: blind-10-ts-one-line-from-one
    from: samples/unseen/ts-one-line-from-one
  - name: blind-10-ts-zero-accepted
    from: samples/unseen/ts-one-line-from-one
    edits:
      - { file: Pop2.ts, find: "n < 1 ||", replace: "n < 0 ||" }
    fails: [range]
  - name: blind-10-ts-warns-but-pops-again
    from: samples/unseen/ts-one-line-from-one
    edits:
      - { file: Pop2.ts, find: "that one\"); continue;", replace: "that one\");" }
    fails: [no-repop]
  - name: blind-10-ts-legend-and-strikes
    from: samples/unseen/ts-legend-and-strikes
  - name: blind-10-ts-still-see-through
    from: samples/unseen/ts-legend-and-strikes
    edits:
      - { file: Pop2.ts, find: "if (!this.done[i]) face = String(i + 1);", replace: "if (!this.done[i]) face = String(i + 1) + face;" }
    fails: [board]
  - name: blind-10-java-list-shuffle-sentences
    from: samples/unseen/java-list-shuffle-sentences
  - name: blind-10-java-count-starts-at-one
    from: samples/unseen/java-list-shuffle-sentences
    edits:
      - { file: Pop2.java, find: "int perunaCount = 0", replace: "int perunaCount = 1" }
    fails: [totals]

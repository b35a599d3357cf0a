# Model-written from the handout alone, and model-labelled.
version: 1
exercise: pop1
samples:
  - name: blind-10-java-parallel-letters
    from: samples/unseen/java-parallel-letters
  - name: blind-10-java-eleven-ponies
    from: samples/unseen/java-parallel-letters
    edits:
      - { file: Pop1.java, find: "placed < 10", replace: "placed <= 10" }
    fails: [deal]
  - name: blind-10-java-cash-replaced
    from: samples/unseen/java-parallel-letters
    edits:
      - { file: Pop1.java, find: "cash += p", replace: "cash =+ p" }
    fails: [totals]
  - name: blind-10-java-table-with-cents
    from: samples/unseen/java-table-with-cents
  - name: blind-10-java-seeded
    from: samples/unseen/java-table-with-cents
    edits:
      - { file: Pop1.java, find: "new Random()", replace: "new Random(42)" }
    fails: [random]
  - name: blind-10-ts-one-line-from-one
    from: samples/unseen/ts-one-line-from-one
  - name: blind-10-ts-money-may-collide
    from: samples/unseen/ts-one-line-from-one
    edits:
      - { file: Pop1.ts, find: "      while (Pop1.b[at] != 1) at = Pop1.r.nextInt(1, 21);", replace: "" }
    fails: [deal]
  - name: blind-10-ts-legend-and-strikes
    from: samples/unseen/ts-legend-and-strikes
  - name: blind-10-ts-stops-at-four
    from: samples/unseen/ts-legend-and-strikes
    edits:
      - { file: Pop1.ts, find: "for (;;)", replace: "while (this.found < 4)" }
    fails: [endless]
  - name: blind-10-java-list-shuffle-sentences
    from: samples/unseen/java-list-shuffle-sentences
  - name: blind-10-java-pops-the-next-one
    from: samples/unseen/java-list-shuffle-sentences
    edits:
      - { file: Pop1.java, find: "balloons[number - 1]", replace: "balloons[number % 20]" }
    fails: [pop]

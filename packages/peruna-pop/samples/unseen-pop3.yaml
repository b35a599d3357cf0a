# Model-written from the handout alone, and model-labelled.
version: 1
exercise: pop3
samples:
  - name: blind-10-java-parallel-letters
    from: samples/unseen/java-parallel-letters
  - name: blind-10-java-amounts-up-to-950
    from: samples/unseen/java-parallel-letters
    edits:
      - { file: Pop3.java, find: "Math.random() * 20 + 1", replace: "Math.random() * 19 + 1" }
    fails: [values]
  - name: blind-10-java-frog-clears-ponies
    from: samples/unseen/java-parallel-letters
    edits:
      - { file: Pop3.java, find: "cash = 0;", replace: "cash = 0; ponies = 0;" }
    fails: [frog]
  - name: blind-10-java-table-with-cents
    from: samples/unseen/java-table-with-cents
  - name: blind-10-java-ends-at-five-and-no-id
    from: samples/unseen/java-table-with-cents
    edits:
      - { file: Pop3.java, find: "!= 4", replace: "!= 5" }
      - { file: Pop3.java, find: " * SMU ID: 39920145", replace: " *" }
    fails: [ends, header]
  - name: blind-10-java-frog-in-first-half
    from: samples/unseen/java-table-with-cents
    edits:
      - { file: Pop3.java, find: "prizes[gen.nextInt(COUNT)]", replace: "prizes[gen.nextInt(10)]" }
    fails: [frog]
  - name: blind-10-ts-one-line-from-one
    from: samples/unseen/ts-one-line-from-one
  - name: blind-10-ts-end-without-winnings
    from: samples/unseen/ts-one-line-from-one
    edits:
      - { file: Pop3.ts, find: "\"THE END. prize money = \" + Pop3.bank + \"$\"", replace: "\"THE END.\"" }
    fails: [ends]
  - name: blind-10-ts-legend-and-strikes
    from: samples/unseen/ts-legend-and-strikes
  - name: blind-10-ts-frog-takes-nothing-and-uncommented
    from: samples/unseen/ts-legend-and-strikes
    edits:
      - { file: Pop3.ts, find: "this.total = 0; println", replace: "println" }
      - { file: Pop3.ts, find: "/** A random amount */", replace: "" }
    fails: [frog, comments]
  - name: blind-10-ts-multiples-of-hundred
    from: samples/unseen/ts-legend-and-strikes
    edits:
      - { file: Pop3.ts, find: "* 20) * 50", replace: "* 10) * 100" }
    fails: [values]
  - name: blind-10-java-list-shuffle-sentences
    from: samples/unseen/java-list-shuffle-sentences
  - name: blind-10-java-shuffles-a-copy
    from: samples/unseen/java-list-shuffle-sentences
    edits:
      - { file: Pop3.java, find: "shuffle(Arrays.asList(balloons))", replace: "shuffle(new ArrayList<>(Arrays.asList(balloons)))" }
    fails: [random]

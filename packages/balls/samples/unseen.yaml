# Model-written from the handout alone, and model-labelled.
version: 1
exercise: balls
samples:
  - name: blind-10-java-ball-class
    from: samples/unseen/java-ball-class
  - name: blind-10-java-whole-number-hue
    from: samples/unseen/java-ball-class
    edits:
      - { file: balls.java, find: "i / 10f", replace: "i / 10" }
    fails: [colors]
  - name: blind-10-java-turns-at-the-height
    from: samples/unseen/java-ball-class
    edits:
      - { file: balls.java, find: "b.d >= 640", replace: "b.d >= 480" }
    fails: [bounce]
  - name: blind-10-java-erases-each-ball
    from: samples/unseen/java-erases-each-ball
  - name: blind-10-java-sideways-trails
    from: samples/unseen/java-erases-each-ball
    edits:
      - { file: balls.java, find: "g.fillOval(x[i], 30 + 90 * i, size[i], size[i]); // this too", replace: "" }
    fails: [frames]
  - name: blind-10-java-opposite-speeds-and-twin-sizes
    from: samples/unseen/java-erases-each-ball
    edits:
      - { file: balls.java, find: "7, -9, 11", replace: "7, -7, 11" }
      - { file: balls.java, find: "40, 50, 60", replace: "40, 50, 50" }
    fails: [speeds, sizes]
  - name: blind-10-java-doubles-and-shine
    from: samples/unseen/java-doubles-and-shine
  - name: blind-10-java-seeded
    from: samples/unseen/java-doubles-and-shine
    edits:
      - { file: balls.java, find: "new Random()", replace: "new Random(2026)" }
    fails: [random]
  - name: blind-10-java-grid-of-numbers
    from: samples/unseen/java-grid-of-numbers
  - name: blind-10-java-four-drawn-sideways
    from: samples/unseen/java-grid-of-numbers
    edits:
      - { file: balls.java, find: "int j = 0", replace: "int j = 1" }
    fails: [horizontal]
  - name: blind-10-java-three-speeds
    from: samples/unseen/java-grid-of-numbers
    edits:
      - { file: balls.java, find: "random.nextInt(25) + 1", replace: "random.nextInt(3) + 4" }
    fails: [speeds]
  - name: blind-10-ts-objects-clamped
    from: samples/unseen/ts-objects-clamped
  - name: blind-10-ts-six-and-four
    from: samples/unseen/ts-objects-clamped
    edits:
      - { file: balls.ts, find: "n < 5,", replace: "n <= 5," }
    fails: [vertical, horizontal]
  - name: blind-10-ts-sticks-at-the-left
    from: samples/unseen/ts-objects-clamped
    edits:
      - { file: balls.ts, find: "b.x = 0; b.step *= -1;", replace: "b.x = 0;" }
    fails: [bounce]
  - name: blind-10-ts-numbered-pool-balls
    from: samples/unseen/ts-numbered-pool-balls
  - name: blind-10-ts-one-size-drawn
    from: samples/unseen/ts-numbered-pool-balls
    edits:
      - { file: balls.ts, find: "g.fillOval(x, y, d[i], d[i])", replace: "g.fillOval(x, y, d[0], d[0])" }
    fails: [sizes]
  - name: blind-10-ts-rings-with-flags
    from: samples/unseen/ts-rings-with-flags
  - name: blind-10-ts-darker-thrown-away-and-no-clear
    from: samples/unseen/ts-rings-with-flags
    edits:
      - { file: balls.ts, find: "shade = shade.darker()", replace: "shade.darker()" }
      - { file: balls.ts, find: "panel.clear();", replace: "" }
    fails: [colors, frames]
  - name: blind-10-ts-starter-doubled
    from: samples/unseen/ts-starter-doubled
  - name: blind-10-ts-no-sleep
    from: samples/unseen/ts-starter-doubled
    edits:
      - { file: balls.ts, find: "panel.sleep(100);", replace: "" }
    fails: [frames]
  - name: blind-10-ts-watches-the-wrong-array
    from: samples/unseen/ts-starter-doubled
    edits:
      - { file: balls.ts, find: "if (x2[i] < 0 ||", replace: "if (y2[i] < 0 ||" }
    fails: [bounce]

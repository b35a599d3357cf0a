# Model-written from the handout alone, and model-labelled.
version: 1
exercise: validator
samples:
  - name: blind-10-ts-patterns
    from: samples/unseen/ts-patterns
  - name: blind-10-ts-no-minus
    from: samples/unseen/ts-patterns
    edits:
      - { file: Validator.ts, find: "^-?\\d+$", replace: "^\\d+$" }
    fails: [int]
  - name: blind-10-ts-range-checked-once
    from: samples/unseen/ts-patterns
    edits:
      - { file: Validator.ts, find: "while (n < min", replace: "if (n < min" }
    fails: [int-range]
  - name: blind-10-ts-choice-as-typed-and-no-top
    from: samples/unseen/ts-patterns
    edits:
      - { file: Validator.ts, find: "return o;", replace: "return t;" }
      - { file: Validator.ts, find: "max - min + 1", replace: "max - min" }
    fails: [choice, random-range]
  - name: blind-10-ts-recursive
    from: samples/unseen/ts-recursive
  - name: blind-10-ts-rounds-the-draw
    from: samples/unseen/ts-recursive
    edits:
      - { file: Validator.ts, find: "Math.floor(Math.random() * (max + 1 - min))", replace: "Math.round(Math.random() * (max - min))" }
    fails: [random-uniform]
  - name: blind-10-ts-first-option-refused
    from: samples/unseen/ts-recursive
    edits:
      - { file: Validator.ts, find: "at >= 0", replace: "at > 0" }
    fails: [choice]
  - name: blind-10-ts-silent-at-blank
    from: samples/unseen/ts-recursive
    edits:
      - { file: Validator.ts, find: "println(\"** Required **\");", replace: "" }
    fails: [reprompt]
  - name: blind-10-ts-throws-and-catches
    from: samples/unseen/ts-throws-and-catches
  - name: blind-10-ts-min-value-is-not-negative
    from: samples/unseen/ts-throws-and-catches
    edits:
      - { file: Validator.ts, find: "-Number.MAX_VALUE", replace: "Number.MIN_VALUE" }
    fails: [double]
  - name: blind-10-ts-first-word-only
    from: samples/unseen/ts-throws-and-catches
    edits:
      - { file: Validator.ts, find: "\"is blank\"); return s;", replace: "\"is blank\"); return s.split(\" \")[0];" }
    fails: [text]

# Model-written from the handout alone, and model-labelled.
version: 1
exercise: guess
samples:
  - name: blind-10-java-mind-reader
    from: samples/unseen/java-mind-reader
  - name: blind-10-java-keeps-low-guess
    from: samples/unseen/java-mind-reader
    edits:
      - { file: Guess.java, find: "lo = g + 1", replace: "lo = g" }
    fails: [finds-number]
  - name: blind-10-java-capital-y-quits
    from: samples/unseen/java-mind-reader
    edits:
      - { file: Guess.java, find: "in.next().toLowerCase().charAt(0)", replace: "in.next().charAt(0)" }
    fails: [play-again]
  - name: blind-10-java-rules-say-100
    from: samples/unseen/java-mind-reader
    edits:
      - { file: Guess.java, find: "(1-\" + BIGGEST + \")\"", replace: "(1-100)\"" }
    fails: [constant]
  - name: blind-10-java-swapped-and-uncommented
    from: samples/unseen/java-mind-reader
    edits:
      - { file: Guess.java, find: "if (a.equals(\"h\")) lo", replace: "if (a.equals(\"l\")) lo" }
      - { file: Guess.java, find: "else if (a.equals(\"l\")) hi", replace: "else if (a.equals(\"h\")) hi" }
      - { file: Guess.java, find: "// one round", replace: "" }
    fails: [answers, comments]
  - name: blind-10-java-random-static-bounds
    from: samples/unseen/java-random-static-bounds
  - name: blind-10-java-bounds-set-once
    from: samples/unseen/java-random-static-bounds
    edits:
      - { file: Guess.java, find: "bottom = 1; top = LIMIT;", replace: "" }
      - { file: Guess.java, find: "int bottom;", replace: "int bottom = 1;" }
      - { file: Guess.java, find: "int top;", replace: "int top = LIMIT;" }
    fails: [fresh-game]
  - name: blind-10-java-draws-from-one
    from: samples/unseen/java-random-static-bounds
    edits:
      - { file: Guess.java, find: "bottom + (int) (Math.random() * (top - bottom + 1))", replace: "1 + (int) (Math.random() * top)" }
    fails: [uses-hints]
  - name: blind-10-java-welcome-each-game
    from: samples/unseen/java-random-static-bounds
    edits:
      - { file: Guess.java, find: "welcome();", replace: "" }
      - { file: Guess.java, find: "game();", replace: "welcome(); game();" }
    fails: [intro]
  - name: blind-10-java-boxed-with-statistics
    from: samples/unseen/java-boxed-with-statistics
  - name: blind-10-java-two-games-at-most
    from: samples/unseen/java-boxed-with-statistics
    edits:
      - { file: Guess.java, find: "while (more(console))", replace: "if (more(console))" }
    fails: [play-again]
  - name: blind-10-java-never-the-maximum
    from: samples/unseen/java-boxed-with-statistics
    edits:
      - { file: Guess.java, find: "MAX_NUM + 1", replace: "MAX_NUM" }
    fails: [finds-number]
  - name: blind-10-java-pirate-lines
    from: samples/unseen/java-pirate-lines
  - name: blind-10-java-again-by-line
    from: samples/unseen/java-pirate-lines
    edits:
      - { file: Guess.java, find: "kb.next(); kb.nextLine();", replace: "kb.nextLine();" }
    fails: [reads-word]
  - name: blind-10-java-array-of-cheers-and-literal
    from: samples/unseen/java-pirate-lines
    edits:
      - { file: Guess.java, find: "System.out.println(\"X marks the spot!\");", replace: "String[] cheers = {\"X marks the spot!\", \"Yo ho!\"}; System.out.println(cheers[r.nextInt(2)]);" }
      - { file: Guess.java, find: "int b = MAX;", replace: "int b = 100;" }
    fails: [beginner-features, constant]
  - name: blind-10-ts-emoji-ceiling
    from: samples/unseen/ts-emoji-ceiling
  - name: blind-10-ts-only-y-replays
    from: samples/unseen/ts-emoji-ceiling
    edits:
      - { file: Guess.ts, find: ".startsWith(\"y\")", replace: " === \"y\"" }
    fails: [play-again]
  - name: blind-10-ts-starts-at-zero-rounding-down
    from: samples/unseen/ts-emoji-ceiling
    edits:
      - { file: Guess.ts, find: "let low = 1", replace: "let low = 0" }
      - { file: Guess.ts, find: "Math.ceil", replace: "Math.floor" }
    fails: [uses-hints]
  - name: blind-10-ts-no-greeting-call
    from: samples/unseen/ts-emoji-ceiling
    edits:
      - { file: Guess.ts, find: "  greet();", replace: "" }
    fails: [intro, methods]
  - name: blind-10-ts-robot-colours
    from: samples/unseen/ts-robot-colours
  - name: blind-10-ts-roof-not-reset
    from: samples/unseen/ts-robot-colours
    edits:
      - { file: Guess.ts, find: "  roof = MAX;", replace: "" }
    fails: [fresh-game]
  - name: blind-10-ts-may-repeat-a-guess
    from: samples/unseen/ts-robot-colours
    edits:
      - { file: Guess.ts, find: "roof = n - 1", replace: "roof = n" }
    fails: [uses-hints]
  - name: blind-10-ts-or-for-and
    from: samples/unseen/ts-robot-colours
    edits:
      - { file: Guess.ts, find: "\"n\" && word", replace: "\"n\" || word" }
    fails: [play-again]
  - name: blind-10-ts-recursive-polite
    from: samples/unseen/ts-recursive-polite
  - name: blind-10-ts-cries-cheat-too-soon
    from: samples/unseen/ts-recursive-polite
    edits:
      - { file: Guess.ts, find: "from > to", replace: "from >= to" }
    fails: [finds-number]
  - name: blind-10-ts-intro-inside-main
    from: samples/unseen/ts-recursive-polite
    edits:
      - { file: Guess.ts, find: "  explain();", replace: "  println(\"Good day. I try to discover your number. Reply h if yours is higher, l if lower, or correct.\");" }
      - { file: Guess.ts, find: "// Explains the game\nfunction explain(): void {\n  println(\"Good day. In this game I try to discover your number. Kindly reply h if yours is higher, l if lower, and correct if I am right.\");\n}", replace: "" }
    fails: [methods]
  - name: blind-10-ts-terse-first-guess-outside
    from: samples/unseen/ts-terse-first-guess-outside
  - name: blind-10-ts-first-guess-fifty
    from: samples/unseen/ts-terse-first-guess-outside
    edits:
      - { file: Guess.ts, find: "Math.floor(max / 2)", replace: "50" }
    fails: [constant]
  - name: blind-10-ts-waits-for-c
    from: samples/unseen/ts-terse-first-guess-outside
    edits:
      - { file: Guess.ts, find: "a != \"correct\"", replace: "a != \"c\"" }
    fails: [answers]

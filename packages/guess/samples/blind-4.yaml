# Model-written from the handout alone, and model-labelled.
version: 1
exercise: guess
samples:
  - name: blind-4-haiku-stats
    about: "Building Java Programs style, with a haiku, a passed console and overall results."
    from: samples/blind-4/haiku-stats
  - name: blind-4-random-fencepost
    about: "Random guesses in a fencepost loop, a yesTo helper and a casual voice."
    from: samples/blind-4/random-fencepost
  - name: blind-4-robot-instance-fields
    about: "A shouting robot that numbers its attempts and keeps the range in instance fields."
    from: samples/blind-4/robot-instance-fields
  - name: blind-4-static-best-score
    about: "Static fields, exclusive bounds, numbered games and a validating getHint."
    from: samples/blind-4/static-best-score
  - name: blind-4-detective-range-talk
    about: "A detective who states the remaining range before each guess and rounds the middle up."
    from: samples/blind-4/detective-range-talk
  - name: blind-4-mixed-math-random
    about: "Terse mix of static and instance state, Math.random guesses and a recursive replay."
    from: samples/blind-4/mixed-math-random
  - name: blind-4-haiku-stats-capital-y-quits
    about: "The play-again answer is not lower-cased, so Y ends the program."
    from: samples/blind-4/haiku-stats
    edits: [{ file: Guess.java, find: "again.toLowerCase().startsWith", replace: "again.startsWith" }]
    fails: [play-again]
  - name: blind-4-robot-instance-fields-reset-once
    about: "The range is set once, before the loop, so later games keep the old hints."
    from: samples/blind-4/robot-instance-fields
    edits: [{ file: Guess.java, find: "        do\n        {\n            bot.reset();\n", replace: "        bot.reset();\n        do\n        {\n" }]
    fails: [fresh-game]
  - name: blind-4-detective-range-talk-literal-in-intro
    about: "The introduction spells out 100 instead of using the constant."
    from: samples/blind-4/detective-range-talk
    edits: [{ file: Guess.java, find: "than \" + RANGE + \". After", replace: "than 100. After" }]
    fails: [constant]
  - name: blind-4-mixed-math-random-repeats-guess
    about: "After h the last guess stays in the range and can be guessed again."
    from: samples/blind-4/mixed-math-random
    edits: [{ file: Guess.java, find: "lo = g + 1;", replace: "lo = g;" }]
    fails: [uses-hints]

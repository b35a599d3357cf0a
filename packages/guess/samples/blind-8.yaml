# Model-written from the handout alone, and model-labelled.
version: 1
exercise: guess
samples:
  - name: blind-8-netbeans-statistics
    about: "A package, numbered games and guesses, and statistics at the end."
    from: samples/blind-8/netbeans-statistics
  - name: blind-8-static-fields-switch
    about: "Static fields, redrawn random guesses and a menu under each one."
    from: samples/blind-8/static-fields-switch
  - name: blind-8-primed-loop-knows-the-end
    about: "Repeats the last guess before the next, and says when one number is left."
    from: samples/blind-8/primed-loop-knows-the-end
  - name: blind-8-console-log-percent
    about: "Puts a percentage before each guess."
    from: samples/blind-8/console-log-percent
  - name: blind-8-class-like-java
    about: "A class with static methods, which lists its earlier guesses."
    from: samples/blind-8/class-like-java
  - name: blind-8-tens-then-ones
    about: "Climbs in tens, descends in ones, and starts itself."
    from: samples/blind-8/tens-then-ones
  - name: blind-8-netbeans-statistics-reversed-and-capital-only
    about: "h and l are reversed, and only a capital Y plays again."
    from: samples/blind-8/netbeans-statistics
    edits:
      - { file: Guess.java, find: "equals(\"h\")){lo", replace: "equals(\"l\")){lo" }
      - { file: Guess.java, find: "equals(\"l\")){hi", replace: "equals(\"h\")){hi" }
      - { file: Guess.java, find: "again=='y'||again=='Y'", replace: "again=='Y'" }
      - { file: Guess.java, find: "char again='y'", replace: "char again='Y'" }
    fails: [answers, play-again]
    passes: [finds-number, uses-hints, fresh-game, constant]
  - name: blind-8-netbeans-statistics-bounds-keep-the-guess
    about: "The bounds keep the guess, so 1 is never reached."
    from: samples/blind-8/netbeans-statistics
    edits:
      - { file: Guess.java, find: "lo=g+1", replace: "lo=g" }
      - { file: Guess.java, find: "hi=g-1", replace: "hi=g" }
    fails: [finds-number]
    passes: [answers, play-again, intro]
  - name: blind-8-netbeans-statistics-never-replays
    about: "It asks, but an if stands where the loop should be."
    from: samples/blind-8/netbeans-statistics
    edits:
      - { file: Guess.java, find: "while(again=='y'||", replace: "if(again=='y'||" }
    fails: [play-again]
    passes: [intro, answers, finds-number, uses-hints, constant, methods, reads-word, fresh-game]
  - name: blind-8-netbeans-statistics-intro-each-game-literal-bound
    about: "The introduction repeats, and the search starts from a literal 100."
    from: samples/blind-8/netbeans-statistics
    edits:
      - { file: Guess.java, find: "\t\thaiku();\n", replace: "" }
      - { file: Guess.java, find: "games++;", replace: "games++;haiku();" }
      - { file: Guess.java, find: "int hi=MAXNUM", replace: "int hi=100" }
    fails: [intro, constant]
    passes: [answers, finds-number, uses-hints, play-again, fresh-game]
  - name: blind-8-netbeans-statistics-from-zero
    about: "The lower bound starts at 0, and the middle is rounded down."
    from: samples/blind-8/netbeans-statistics
    edits:
      - { file: Guess.java, find: "int lo=1;", replace: "int lo=0;" }
      - { file: Guess.java, find: "Math.ceil", replace: "Math.floor" }
    fails: [uses-hints]
    passes: [answers, finds-number, play-again]
  - name: blind-8-static-fields-switch-no-reset
    about: "The bounds stay as the last game left them."
    from: samples/blind-8/static-fields-switch
    edits:
      - { file: Guess.java, find: "        bottom = 1; top = LIMIT;\n", replace: "" }
    fails: [fresh-game]
    passes: [answers, finds-number, uses-hints, intro]
  - name: blind-8-static-fields-switch-phantom-line
    about: "The line left by next() is taken as an answer, and any unknown answer means lower."
    from: samples/blind-8/static-fields-switch
    edits:
      - { file: Guess.java, find: "            sc.nextLine();\n", replace: "" }
      - { file: Guess.java, find: "System.out.println(\"???\");", replace: "top = num - 1;" }
    fails: [fresh-game]
    passes: [intro, answers, finds-number]
  - name: blind-8-static-fields-switch-missing-break
    about: "The h case falls into the l case, which leaves nothing to draw."
    from: samples/blind-8/static-fields-switch
    edits:
      - { file: Guess.java, find: "bottom = num + 1;\n                    break;", replace: "bottom = num + 1;" }
    fails: [answers]
    passes: [intro, methods, comments, play-again]
  - name: blind-8-static-fields-switch-whole-line-c-and-bare-method
    about: "It wants c, reads the play-again answer as a line, and one method has no comment."
    from: samples/blind-8/static-fields-switch
    edits:
      - { file: Guess.java, find: "case \"correct\"", replace: "case \"c\"" }
      - { file: Guess.java, find: "  correct) thats", replace: "  c) thats" }
      - { file: Guess.java, find: "sc.next();\n            sc.nextLine();", replace: "sc.nextLine();" }
      - { file: Guess.java, find: " // new random number", replace: "" }
    fails: [answers, reads-word, comments]
    passes: [finds-number, uses-hints, play-again, fresh-game, constant]
  - name: blind-8-static-fields-switch-done-stays-true
    about: "The flag is not cleared, so a second game ends before it starts."
    from: samples/blind-8/static-fields-switch
    edits:
      - { file: Guess.java, find: "        done = false;\n        while", replace: "        while" }
    fails: [play-again]
    passes: [intro, answers, finds-number, uses-hints, constant]
  - name: blind-8-primed-loop-knows-the-end-strings-by-identity
    about: "The play-again word is compared with ==, so no second game starts."
    from: samples/blind-8/primed-loop-knows-the-end
    edits:
      - { file: Guess.java, find: "answer.startsWith(\"y\") || answer.startsWith(\"Y\")", replace: "answer == \"y\" || answer == \"Y\"" }
    fails: [play-again]
    passes: [intro, answers, finds-number, uses-hints, constant, methods, reads-word, fresh-game]
  - name: blind-8-primed-loop-knows-the-end-contains-y
    about: "Any word with a y in it plays again, nay included."
    from: samples/blind-8/primed-loop-knows-the-end
    edits:
      - { file: Guess.java, find: "answer.startsWith(\"y\") || answer.startsWith(\"Y\")", replace: "answer.toLowerCase().contains(\"y\")" }
    fails: [play-again]
    passes: [fresh-game, answers, finds-number, uses-hints]
  - name: blind-8-primed-loop-knows-the-end-two-games-at-most
    about: "An if allows one more game and no third, and a message spells out 100."
    from: samples/blind-8/primed-loop-knows-the-end
    edits:
      - { file: Guess.java, find: "while (wantsMore", replace: "if (wantsMore" }
      - { file: Guess.java, find: "\" + MAX_VALUE + \"...", replace: "100..." }
    fails: [play-again, constant]
    passes: [fresh-game, answers, finds-number, uses-hints]
  - name: blind-8-console-log-percent-forgets-the-other-bound
    about: "Each l puts the lower bound back to 1."
    from: samples/blind-8/console-log-percent
    edits:
      - { file: Guess.ts, find: "if (s === \"l\") b = m - 1;", replace: "if (s === \"l\") { b = m - 1; a = 1; }" }
    fails: [uses-hints]
    passes: [answers, finds-number, play-again]
  - name: blind-8-console-log-percent-always-again-with-array
    about: "Every word plays again, and the guesses are kept in an array."
    from: samples/blind-8/console-log-percent
    edits:
      - { file: Guess.ts, find: "go[0] === \"y\" || go[0] === \"Y\"", replace: "go[0] !== \"n\" || go[0] !== \"N\"" }
      - { file: Guess.ts, find: "  let a = 1;", replace: "  const seen: number[] = [];\n  let a = 1;" }
      - { file: Guess.ts, find: "    const s = kb", replace: "    seen.push(m);\n    const s = kb" }
    fails: [play-again, beginner-features]
    passes: [answers, finds-number, uses-hints, fresh-game, constant]
  - name: blind-8-class-like-java-stops-short-of-the-top
    about: "The range ends one below the maximum, and there is no introduction."
    from: samples/blind-8/class-like-java
    edits:
      - { file: Guess.ts, find: "last: number = Guess.MAX;", replace: "last: number = Guess.MAX - 1;" }
      - { file: Guess.ts, find: "first + Math.floor((last - first) / 3)", replace: "Math.min(last, first + Math.floor((last - first) / 3))" }
      - { file: Guess.ts, find: "    Guess.explain();\n", replace: "" }
    fails: [intro, finds-number, methods]
    passes: [answers, play-again]
  - name: blind-8-class-like-java-five-tries
    about: "It gives up after five guesses."
    from: samples/blind-8/class-like-java
    edits:
      - { file: Guess.ts, find: "while (reply !== \"correct\") {", replace: "for (let n = 0; n < 5 && reply !== \"correct\"; n++) {" }
    fails: [finds-number]
    passes: [answers, uses-hints, play-again, intro]
  - name: blind-8-tens-then-ones-no-question-no-header
    about: "It plays once without asking, and has no comment at the top."
    from: samples/blind-8/tens-then-ones
    edits:
      - { file: Guess.ts, find: "    println(\"Do you want to play again?\");\n    const yn = new Scanner().next();", replace: "    const yn = \"n\";" }
      - { file: Guess.ts, find: "// Guessing game. It goes up in tens until it is too high, then comes down in ones.\n", replace: "" }
    fails: [play-again, comments]
    passes: [intro, answers, finds-number, uses-hints, constant]
  - name: blind-8-tens-then-ones-down-in-twos
    about: "It comes down in twos, and keeps descending after an h."
    from: samples/blind-8/tens-then-ones
    edits:
      - { file: Guess.ts, find: "n--;", replace: "n -= 2;" }
      - { file: Guess.ts, find: "while (answer === \"l\")", replace: "while (answer !== \"correct\")" }
    fails: [finds-number, uses-hints]
    passes: [intro, play-again]

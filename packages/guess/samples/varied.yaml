# Model-written with no sight of the checks, and model-labelled.
version: 1
exercise: guess
audit-only: true
samples:
  - name: stats-keeper
    about: "Random guesses, with overall statistics at the end."
    from: samples/varied/stats-keeper
  - name: numbered-tries
    about: "Halves the range, numbers its rounds and guesses, and uses a switch."
    from: samples/varied/numbered-tries
  - name: redraw-until-fits
    about: "Cramped code in a package that redraws Math.random until the guess fits."
    from: samples/varied/redraw-until-fits
  - name: thinks-aloud
    about: "Prints the remaining range beside each guess, and validates hints."
    from: samples/varied/thinks-aloud
  - name: global-fields
    about: "A robot persona with static fields, reading hints by the line."
    from: samples/varied/global-fields
  - name: recursive-replay
    about: "Replays by recursion, and repeats the wrong guess after each hint."
    from: samples/varied/recursive-replay
  - name: stats-keeper-lower-case-only
    about: "A capital Y does not start another game."
    from: samples/varied/stats-keeper
    edits: [{ file: Guess.java, find: "again.toLowerCase().startsWith", replace: "again.startsWith" }]
    fails: [play-again]
  - name: redraw-until-fits-repeats-guess
    about: "A guess that was too small may be drawn again."
    from: samples/varied/redraw-until-fits
    edits: [{ file: Guess.java, find: "tooSmall=n;", replace: "tooSmall=n-1;" }]
    fails: [uses-hints]
  - name: numbered-tries-literal-in-intro
    about: "The introduction spells out 100 instead of using the constant."
    from: samples/varied/numbered-tries
    edits: [{ file: Guess.java, find: "1-\" + LIMIT + \" and", replace: "1-100 and" }]
    fails: [constant]
  - name: thinks-aloud-uncommented-method
    about: "One helper method has no comment."
    from: samples/varied/thinks-aloud
    edits: [{ file: Guess.java, find: "    /** Asks until the hint is valid. */\n", replace: "" }]
    fails: [comments]
  - name: psychic-banner
    about: A crystal-ball banner and random guesses in the middle of a sentence.
    from: samples/varied/psychic-banner
  - name: netbeans-overall-stats
    about: A NetBeans package with a haiku, numbered games and guesses, and overall statistics.
    from: samples/varied/netbeans-overall-stats
  - name: rambling-pasted-branches
    about: Rambling pasted branches that repeat the last guess before the new one.
    from: samples/varied/rambling-pasted-branches
  - name: eclipse-shows-range
    about: An Eclipse package with numbered rules that prints the remaining range before each guess.
    from: samples/varied/eclipse-shows-range
  - name: redraws-until-fits
    about: Cramped and terse; redraws random numbers until one fits, and replays by recursion.
    from: samples/varied/redraws-until-fits
  - name: boxed-answer-menu
    about: A menu of answers under each guess, with counts after the guess and a score line.
    from: samples/varied/boxed-answer-menu
  - name: psychic-banner-small-y-only
    about: A capital Y does not start a new game.
    from: samples/varied/psychic-banner
    edits:
    - file: Guess.java
      find: ' || again == ''Y'''
      replace: ''
    fails:
    - play-again
  - name: rambling-pasted-branches-misses-maximum
    about: The maximum itself is never guessed.
    from: samples/varied/rambling-pasted-branches
    edits:
    - file: Guess.java
      find: maximum + 1;
      replace: maximum;
    fails:
    # Sticking at 99 repeats a guess too, but one mistake costs one check.
    - finds-number
  - name: eclipse-shows-range-literal-in-rules
    about: The rules spell out 100 rather than use the constant.
    from: samples/varied/eclipse-shows-range
    edits:
    - file: Guess.java
      find: 1 to " + UPPER
      replace: 1 to 100"
    fails:
    - constant
  - name: redraws-until-fits-keeps-old-guess
    about: After h, the same guess may come up again.
    from: samples/varied/redraws-until-fits
    edits:
    - file: Guess.java
      find: low=num+1;
      replace: low=num;
    fails:
    - uses-hints
  - name: ts-detective-story
    about: TypeScript that accuses numbers in mid-sentence and numbers its cases.
    from: samples/varied/ts-detective-story
  - name: ts-random-counter
    about: TypeScript with random guesses, numbered tries and a running total.
    from: samples/varied/ts-random-counter
  - name: numbers-only
    about: "A minimalist who prints only the guess and a question mark."
    from: samples/varied/numbers-only
  - name: psychic-with-stats
    about: "A show-off with random guesses, numbered visions, odds and closing statistics."
    from: samples/varied/psychic-with-stats
  - name: c-return-codes
    about: "A C programmer with exclusive bounds, printf, compareTo and return codes."
    from: samples/varied/c-return-codes
  - name: humble-second-language
    about: "Second-language English that repeats the key at every guess and apologises for each miss."
    from: samples/varied/humble-second-language
  - name: reroll-patch-job
    about: "Patched until it worked, with static bounds and random guesses drawn again until one fits."
    from: samples/varied/reroll-patch-job
  - name: recursive-guesser-object
    about: "Read ahead to packages, an instance of Guess and recursion, and prints the range with each guess."
    from: samples/varied/recursive-guesser-object
  - name: reroll-patch-job-keeps-low
    about: "Forgets to reset the lower bound for a new game."
    from: samples/varied/reroll-patch-job
    edits: [{ file: Guess.java, find: "low=1; //have to put these back!!", replace: "//have to put this back!!" }]
    fails: [fresh-game]
  - name: humble-second-language-small-y-only
    about: "Does not take a capital Y as yes."
    from: samples/varied/humble-second-language
    edits: [{ file: Guess.java, find: " || kotae.startsWith(\"Y\")", replace: "" }]
    fails: [play-again]
  - name: numbers-only-literal-in-intro
    about: "Types 100 into the introduction instead of using the constant."
    from: samples/varied/numbers-only
    edits: [{ file: Guess.java, find: "1-\" + N + \",", replace: "1-100," }]
    fails: [constant]
  - name: c-return-codes-misses-maximum
    about: "Starts the exclusive upper bound at the maximum, so it never guesses the maximum."
    from: samples/varied/c-return-codes
    edits: [{ file: Guess.java, find: "hi = MAX_N + 1", replace: "hi = MAX_N" }]
    fails: [finds-number]
  - name: haiku-stats
    about: "Building Java Programs style, with a haiku, a passed console and overall results."
    from: samples/varied/haiku-stats
  - name: random-fencepost
    about: "Random guesses in a fencepost loop, a yesTo helper and a casual voice."
    from: samples/varied/random-fencepost
  - name: robot-instance-fields
    about: "A shouting robot that numbers its attempts and keeps the range in instance fields."
    from: samples/varied/robot-instance-fields
  - name: static-best-score
    about: "Static fields, exclusive bounds, numbered games and a validating getHint."
    from: samples/varied/static-best-score
  - name: detective-range-talk
    about: "A detective who states the remaining range before each guess and rounds the middle up."
    from: samples/varied/detective-range-talk
  - name: mixed-math-random
    about: "Terse mix of static and instance state, Math.random guesses and a recursive replay."
    from: samples/varied/mixed-math-random
  - name: haiku-stats-capital-y-quits
    about: "The play-again answer is not lower-cased, so Y ends the program."
    from: samples/varied/haiku-stats
    edits: [{ file: Guess.java, find: "again.toLowerCase().startsWith", replace: "again.startsWith" }]
    fails: [play-again]
  - name: robot-instance-fields-reset-once
    about: "The range is set once, before the loop, so later games keep the old hints."
    from: samples/varied/robot-instance-fields
    edits: [{ file: Guess.java, find: "        do\n        {\n            bot.reset();\n", replace: "        bot.reset();\n        do\n        {\n" }]
    fails: [fresh-game]
  - name: detective-range-talk-literal-in-intro
    about: "The introduction spells out 100 instead of using the constant."
    from: samples/varied/detective-range-talk
    edits: [{ file: Guess.java, find: "than \" + RANGE + \". After", replace: "than 100. After" }]
    review: [constant] # Only the meaning of its words makes this 100 the maximum.
  - name: mixed-math-random-repeats-guess
    about: "After h the last guess stays in the range and can be guessed again."
    from: samples/varied/mixed-math-random
    edits: [{ file: Guess.java, find: "lo = g + 1;", replace: "lo = g;" }]
    fails: [uses-hints]
  - name: session-statistics
    about: A strong student who numbers rounds and tries, checks every answer and ends with an average.
    from: samples/varied/session-statistics
  - name: recursive-shows-range
    about: A strong student with a recursive random search that shows the remaining range beside each guess.
    from: samples/varied/recursive-shows-range
  - name: friendly-reminders
    about: An average student with a starred banner, random guesses and a reminder of the answers after each.
    from: samples/varied/friendly-reminders
  - name: exclusive-bounds
    about: An average student with exclusive bounds, first letters and a Computer and You transcript.
    from: samples/varied/exclusive-bounds
  - name: counts-from-middle
    about: A weak student who starts in the middle, steps by one and prints bare guesses.
    from: samples/varied/counts-from-middle
  - name: globals-and-flags
    about: A weak student with global variables, a number as a flag and a recursive play-again method.
    from: samples/varied/globals-and-flags
  - name: exclusive-bounds-misses-maximum
    about: The ceiling starts at the maximum, so the maximum is never guessed and the number below it repeats.
    from: samples/varied/exclusive-bounds
    edits: [{ file: Guess.java, find: "ceiling = RANGE + 1", replace: "ceiling = RANGE" }]
    fails: [finds-number] # Repeating 99 is the same mistake, and is charged once.
  - name: recursive-shows-range-whole-word
    about: Only the single letter y starts another game, so yes ends the program.
    from: samples/varied/recursive-shows-range
    edits: [{ file: Guess.java, find: 'startsWith("Y")', replace: 'equals("Y")' }]
    fails: [play-again]
  - name: friendly-reminders-literal-maximum
    about: The message has 100 typed into it instead of the constant.
    from: samples/varied/friendly-reminders
    edits: [{ file: Guess.java, find: '1-" + MAX_NUMBER + " but', replace: "1-100 but" }]
    fails: [constant]
  - name: globals-and-flags-stale-bottom
    about: The lower bound is not reset, so a later game starts from a narrowed range.
    from: samples/varied/globals-and-flags
    edits: [{ file: Guess.java, find: "Bottom = 1;\n      flag = 0;", replace: "flag = 0;" }]
    fails: [fresh-game]
  - name: haiku-stats-2
    about: "A haiku, numbered guesses, typos and closing statistics."
    from: samples/varied/haiku-stats-2
  - name: random-debug-bounds
    about: "Random guesses within the hints, debugging bounds printed, an unused method."
    from: samples/varied/random-debug-bounds
  - name: ready-step-wordy
    about: "Wordy, with a ready step before each game and exclusive bounds."
    from: samples/varied/ready-step-wordy
  - name: one-big-main
    about: "Cryptic and unindented. methods: everything is in main. comments: there are none. play-again: only the exact word y plays again."
    from: samples/varied/one-big-main
    fails: [methods, comments, play-again]
  - name: too-high-backwards
    about: "A fencepost loop with uneven spacing. answers: h and l are reversed. constant: 100 is written out in its texts."
    from: samples/varied/too-high-backwards
    fails: [answers, constant]
  - name: static-bounds-kept
    about: "Static state and a recursive replay. fresh-game: the bounds are never reset. comments: no method has a comment."
    from: samples/varied/static-bounds-kept
    fails: [fresh-game, comments]
  - name: letter-c-nextline
    about: "Attempt counter and printf. answers: it wants c for correct. reads-word: play-again is read with nextLine."
    from: samples/varied/letter-c-nextline
    fails: [answers, reads-word]
  - name: random-forgets-hints
    about: "Random guesses. uses-hints: it remembers only the last hint. play-again: only y and yes play again, not yeah."
    from: samples/varied/random-forgets-hints
    fails: [uses-hints, play-again]
  - name: history-array-intro
    about: "Keeps a history of guesses. intro: the introduction is repeated before every game. beginner-features: it uses an array."
    from: samples/varied/history-array-intro
    fails: [intro, beginner-features]
  - name: stops-one-short
    about: "Numbered variables and a rounded midpoint. finds-number: the top bound is max - 1, so it gives up without guessing the maximum. constant: the maximum is a static variable that is not final."
    from: samples/varied/stops-one-short
    fails: [finds-number, constant]
  - name: bookkeeper-ledger
    about: "Numbered tries and a closing balance."
    from: samples/varied/bookkeeper-ledger
  - name: pub-mind-reader
    about: "Random guesses in changing patter."
    from: samples/varied/pub-mind-reader
  - name: nurse-double-checks
    about: "States the range left and echoes each hint."
    from: samples/varied/nurse-double-checks
  - name: retired-radio-operator
    about: "Capitals, zero-padded guesses and exclusive bounds."
    from: samples/varied/retired-radio-operator
  - name: teacher-story-robot
    about: "A robot guesses at random first, then halves."
    from: samples/varied/teacher-story-robot
  - name: courier-recursive-search
    about: "Recursive search in a package, in learner English."
    from: samples/varied/courier-recursive-search
  - name: bookkeeper-ledger-lowercase-y-quits
    about: "A lower-case y ends the program."
    from: samples/varied/bookkeeper-ledger
    edits: [{ file: Guess.java, find: "reply.toUpperCase()", replace: "reply" }]
    fails: [play-again]
  - name: pub-mind-reader-literal-maximum
    about: "The introduction hard-codes 100."
    from: samples/varied/pub-mind-reader
    edits: [{ file: Guess.java, find: "\"+BIGGEST+\"", replace: "100" }]
    fails: [constant]
  - name: netbeans-statistics
    about: "A package, numbered games and guesses, and statistics at the end."
    from: samples/varied/netbeans-statistics
  - name: static-fields-switch
    about: "Static fields, redrawn random guesses and a menu under each one."
    from: samples/varied/static-fields-switch
  - name: primed-loop-knows-the-end
    about: "Repeats the last guess before the next, and says when one number is left."
    from: samples/varied/primed-loop-knows-the-end
  - name: console-log-percent
    about: "Puts a percentage before each guess."
    from: samples/varied/console-log-percent
  - name: class-like-java
    about: "A class with static methods, which lists its earlier guesses."
    from: samples/varied/class-like-java
  - name: tens-then-ones
    about: "Climbs in tens, descends in ones, and starts itself."
    from: samples/varied/tens-then-ones
  - name: netbeans-statistics-reversed-and-capital-only
    about: "h and l are reversed, and only a capital Y plays again."
    from: samples/varied/netbeans-statistics
    edits:
      - { file: Guess.java, find: "equals(\"h\")){lo", replace: "equals(\"l\")){lo" }
      - { file: Guess.java, find: "equals(\"l\")){hi", replace: "equals(\"h\")){hi" }
      - { file: Guess.java, find: "again=='y'||again=='Y'", replace: "again=='Y'" }
      - { file: Guess.java, find: "char again='y'", replace: "char again='Y'" }
    fails: [answers, play-again]
    passes: [finds-number, uses-hints, fresh-game, constant]
  - name: netbeans-statistics-bounds-keep-the-guess
    about: "The bounds keep the guess, so 1 is never reached."
    from: samples/varied/netbeans-statistics
    edits:
      - { file: Guess.java, find: "lo=g+1", replace: "lo=g" }
      - { file: Guess.java, find: "hi=g-1", replace: "hi=g" }
    fails: [finds-number]
    passes: [answers, play-again, intro]
  - name: netbeans-statistics-never-replays
    about: "It asks, but an if stands where the loop should be."
    from: samples/varied/netbeans-statistics
    edits:
      - { file: Guess.java, find: "while(again=='y'||", replace: "if(again=='y'||" }
    fails: [play-again]
    passes: [intro, answers, finds-number, uses-hints, constant, methods, reads-word, fresh-game]
  - name: netbeans-statistics-intro-each-game-literal-bound
    about: "The introduction repeats, and the search starts from a literal 100."
    from: samples/varied/netbeans-statistics
    edits:
      - { file: Guess.java, find: "\t\thaiku();\n", replace: "" }
      - { file: Guess.java, find: "games++;", replace: "games++;haiku();" }
      - { file: Guess.java, find: "int hi=MAXNUM", replace: "int hi=100" }
    fails: [intro, constant]
    passes: [answers, finds-number, uses-hints, play-again, fresh-game]
  - name: netbeans-statistics-from-zero
    about: "The lower bound starts at 0, and the middle is rounded down."
    from: samples/varied/netbeans-statistics
    edits:
      - { file: Guess.java, find: "int lo=1;", replace: "int lo=0;" }
      - { file: Guess.java, find: "Math.ceil", replace: "Math.floor" }
    fails: [uses-hints]
    passes: [answers, finds-number, play-again]
  - name: static-fields-switch-no-reset
    about: "The bounds stay as the last game left them."
    from: samples/varied/static-fields-switch
    edits:
      - { file: Guess.java, find: "        bottom = 1; top = LIMIT;\n", replace: "" }
    fails: [fresh-game]
    passes: [answers, finds-number, uses-hints, intro]
  - name: static-fields-switch-phantom-line
    about: "The line left by next() is taken as an answer, and any unknown answer means lower."
    from: samples/varied/static-fields-switch
    edits:
      - { file: Guess.java, find: "            sc.nextLine();\n", replace: "" }
      - { file: Guess.java, find: "System.out.println(\"???\");", replace: "top = num - 1;" }
    fails: [fresh-game]
    passes: [intro, answers, finds-number]
  - name: static-fields-switch-missing-break
    about: "The h case falls into the l case, which leaves nothing to draw."
    from: samples/varied/static-fields-switch
    edits:
      - { file: Guess.java, find: "bottom = num + 1;\n                    break;", replace: "bottom = num + 1;" }
    fails: [answers]
    passes: [intro, methods, comments, play-again]
  - name: static-fields-switch-whole-line-c-and-bare-method
    about: "It wants c, reads the play-again answer as a line, and one method has no comment."
    from: samples/varied/static-fields-switch
    edits:
      - { file: Guess.java, find: "case \"correct\"", replace: "case \"c\"" }
      - { file: Guess.java, find: "  correct) thats", replace: "  c) thats" }
      - { file: Guess.java, find: "sc.next();\n            sc.nextLine();", replace: "sc.nextLine();" }
      - { file: Guess.java, find: " // new random number", replace: "" }
    fails: [answers, reads-word, comments]
    passes: [finds-number, uses-hints, play-again, fresh-game, constant]
  - name: static-fields-switch-done-stays-true
    about: "The flag is not cleared, so a second game ends before it starts."
    from: samples/varied/static-fields-switch
    edits:
      - { file: Guess.java, find: "        done = false;\n        while", replace: "        while" }
    fails: [play-again]
    passes: [intro, answers, finds-number, uses-hints, constant]
  - name: primed-loop-knows-the-end-strings-by-identity
    about: "The play-again word is compared with ==, so no second game starts."
    from: samples/varied/primed-loop-knows-the-end
    edits:
      - { file: Guess.java, find: "answer.startsWith(\"y\") || answer.startsWith(\"Y\")", replace: "answer == \"y\" || answer == \"Y\"" }
    fails: [play-again]
    passes: [intro, answers, finds-number, uses-hints, constant, methods, reads-word, fresh-game]
  - name: primed-loop-knows-the-end-contains-y
    about: "Any word with a y in it plays again, nay included."
    from: samples/varied/primed-loop-knows-the-end
    edits:
      - { file: Guess.java, find: "answer.startsWith(\"y\") || answer.startsWith(\"Y\")", replace: "answer.toLowerCase().contains(\"y\")" }
    fails: [play-again]
    passes: [fresh-game, answers, finds-number, uses-hints]
  - name: primed-loop-knows-the-end-two-games-at-most
    about: "An if allows one more game and no third, and a message spells out 100."
    from: samples/varied/primed-loop-knows-the-end
    edits:
      - { file: Guess.java, find: "while (wantsMore", replace: "if (wantsMore" }
      - { file: Guess.java, find: "\" + MAX_VALUE + \"...", replace: "100..." }
    fails: [play-again, constant]
    passes: [fresh-game, answers, finds-number, uses-hints]
  - name: console-log-percent-forgets-the-other-bound
    about: "Each l puts the lower bound back to 1."
    from: samples/varied/console-log-percent
    edits:
      - { file: Guess.ts, find: "if (s === \"l\") b = m - 1;", replace: "if (s === \"l\") { b = m - 1; a = 1; }" }
    fails: [uses-hints]
    passes: [answers, finds-number, play-again]
  - name: console-log-percent-always-again-with-array
    about: "Every word plays again, and the guesses are kept in an array."
    from: samples/varied/console-log-percent
    edits:
      - { file: Guess.ts, find: "go[0] === \"y\" || go[0] === \"Y\"", replace: "go[0] !== \"n\" || go[0] !== \"N\"" }
      - { file: Guess.ts, find: "  let a = 1;", replace: "  const seen: number[] = [];\n  let a = 1;" }
      - { file: Guess.ts, find: "    const s = kb", replace: "    seen.push(m);\n    const s = kb" }
    fails: [play-again, beginner-features]
    passes: [answers, finds-number, uses-hints, fresh-game, constant]
  - name: class-like-java-stops-short-of-the-top
    about: "The range ends one below the maximum, and there is no introduction."
    from: samples/varied/class-like-java
    edits:
      - { file: Guess.ts, find: "last: number = Guess.MAX;", replace: "last: number = Guess.MAX - 1;" }
      - { file: Guess.ts, find: "first + Math.floor((last - first) / 3)", replace: "Math.min(last, first + Math.floor((last - first) / 3))" }
      - { file: Guess.ts, find: "    Guess.explain();\n", replace: "" }
    fails: [intro, finds-number]
    passes: [answers, play-again]
  - name: class-like-java-five-tries
    about: "It gives up after five guesses."
    from: samples/varied/class-like-java
    edits:
      - { file: Guess.ts, find: "while (reply !== \"correct\") {", replace: "for (let n = 0; n < 5 && reply !== \"correct\"; n++) {" }
    fails: [finds-number]
    passes: [answers, uses-hints, play-again, intro]
  - name: tens-then-ones-no-question-no-header
    about: "It plays once without asking, and has no comment at the top."
    from: samples/varied/tens-then-ones
    edits:
      - { file: Guess.ts, find: "    println(\"Do you want to play again?\");\n    const yn = new Scanner().next();", replace: "    const yn = \"n\";" }
      - { file: Guess.ts, find: "// Guessing game. It goes up in tens until it is too high, then comes down in ones.\n", replace: "" }
    fails: [play-again, comments]
    passes: [intro, answers, finds-number, uses-hints, constant]
  - name: tens-then-ones-down-in-twos
    about: "It comes down in twos, and keeps descending after an h."
    from: samples/varied/tens-then-ones
    edits:
      - { file: Guess.ts, find: "n--;", replace: "n -= 2;" }
      - { file: Guess.ts, find: "while (answer === \"l\")", replace: "while (answer !== \"correct\")" }
    fails: [finds-number, uses-hints]
    passes: [intro, play-again]
  - name: java-mind-reader
    from: samples/varied/java-mind-reader
  - name: java-keeps-low-guess
    from: samples/varied/java-mind-reader
    edits:
      - { file: Guess.java, find: "lo = g + 1", replace: "lo = g" }
    fails: [finds-number]
  - name: java-capital-y-quits
    from: samples/varied/java-mind-reader
    edits:
      - { file: Guess.java, find: "in.next().toLowerCase().charAt(0)", replace: "in.next().charAt(0)" }
    fails: [play-again]
  - name: java-rules-say-100
    from: samples/varied/java-mind-reader
    edits:
      - { file: Guess.java, find: "(1-\" + BIGGEST + \")\"", replace: "(1-100)\"" }
    fails: [constant]
  - name: java-swapped-and-uncommented
    from: samples/varied/java-mind-reader
    edits:
      - { file: Guess.java, find: "if (a.equals(\"h\")) lo", replace: "if (a.equals(\"l\")) lo" }
      - { file: Guess.java, find: "else if (a.equals(\"l\")) hi", replace: "else if (a.equals(\"h\")) hi" }
      - { file: Guess.java, find: "// one round", replace: "" }
    fails: [answers, comments]
  - name: java-random-static-bounds
    from: samples/varied/java-random-static-bounds
  - name: java-bounds-set-once
    from: samples/varied/java-random-static-bounds
    edits:
      - { file: Guess.java, find: "bottom = 1; top = LIMIT;", replace: "" }
      - { file: Guess.java, find: "int bottom;", replace: "int bottom = 1;" }
      - { file: Guess.java, find: "int top;", replace: "int top = LIMIT;" }
    fails: [fresh-game]
  - name: java-draws-from-one
    from: samples/varied/java-random-static-bounds
    edits:
      - { file: Guess.java, find: "bottom + (int) (Math.random() * (top - bottom + 1))", replace: "1 + (int) (Math.random() * top)" }
    fails: [uses-hints]
  - name: java-welcome-each-game
    from: samples/varied/java-random-static-bounds
    edits:
      - { file: Guess.java, find: "welcome();", replace: "" }
      - { file: Guess.java, find: "game();", replace: "welcome(); game();" }
    fails: [intro]
  - name: java-boxed-with-statistics
    from: samples/varied/java-boxed-with-statistics
  - name: java-two-games-at-most
    from: samples/varied/java-boxed-with-statistics
    edits:
      - { file: Guess.java, find: "while (more(console))", replace: "if (more(console))" }
    fails: [play-again]
  - name: java-never-the-maximum-2
    from: samples/varied/java-boxed-with-statistics
    edits:
      - { file: Guess.java, find: "MAX_NUM + 1", replace: "MAX_NUM" }
    fails: [finds-number]
  - name: java-pirate-lines
    from: samples/varied/java-pirate-lines
  - name: java-again-by-line
    from: samples/varied/java-pirate-lines
    edits:
      - { file: Guess.java, find: "kb.next(); kb.nextLine();", replace: "kb.nextLine();" }
    fails: [reads-word]
  - name: java-array-of-cheers-and-literal
    from: samples/varied/java-pirate-lines
    edits:
      - { file: Guess.java, find: "System.out.println(\"X marks the spot!\");", replace: "String[] cheers = {\"X marks the spot!\", \"Yo ho!\"}; System.out.println(cheers[r.nextInt(2)]);" }
      - { file: Guess.java, find: "int b = MAX;", replace: "int b = 100;" }
    fails: [beginner-features, constant]
  - name: ts-emoji-ceiling
    from: samples/varied/ts-emoji-ceiling
  - name: ts-only-y-replays
    from: samples/varied/ts-emoji-ceiling
    edits:
      - { file: Guess.ts, find: ".startsWith(\"y\")", replace: " === \"y\"" }
    fails: [play-again]
  - name: ts-starts-at-zero-rounding-down
    from: samples/varied/ts-emoji-ceiling
    edits:
      - { file: Guess.ts, find: "let low = 1", replace: "let low = 0" }
      - { file: Guess.ts, find: "Math.ceil", replace: "Math.floor" }
    fails: [uses-hints]
  - name: ts-no-greeting-call
    from: samples/varied/ts-emoji-ceiling
    edits:
      - { file: Guess.ts, find: "  greet();", replace: "" }
    fails: [intro]
  - name: ts-robot-colours
    from: samples/varied/ts-robot-colours
  - name: ts-roof-not-reset
    from: samples/varied/ts-robot-colours
    edits:
      - { file: Guess.ts, find: "  roof = MAX;", replace: "" }
    fails: [fresh-game]
  - name: ts-may-repeat-a-guess
    from: samples/varied/ts-robot-colours
    edits:
      - { file: Guess.ts, find: "roof = n - 1", replace: "roof = n" }
    fails: [uses-hints]
  - name: ts-or-for-and
    from: samples/varied/ts-robot-colours
    edits:
      - { file: Guess.ts, find: "\"n\" && word", replace: "\"n\" || word" }
    fails: [play-again]
  - name: ts-recursive-polite
    from: samples/varied/ts-recursive-polite
  - name: ts-cries-cheat-too-soon
    from: samples/varied/ts-recursive-polite
    edits:
      - { file: Guess.ts, find: "from > to", replace: "from >= to" }
    fails: [finds-number]
  - name: ts-intro-inside-main
    from: samples/varied/ts-recursive-polite
    edits:
      - { file: Guess.ts, find: "  explain();", replace: "  println(\"Good day. I try to discover your number. Reply h if yours is higher, l if lower, or correct.\");" }
      - { file: Guess.ts, find: "// Explains the game\nfunction explain(): void {\n  println(\"Good day. In this game I try to discover your number. Kindly reply h if yours is higher, l if lower, and correct if I am right.\");\n}", replace: "" }
    fails: [methods]
  - name: ts-terse-first-guess-outside
    from: samples/varied/ts-terse-first-guess-outside
  - name: ts-first-guess-fifty
    from: samples/varied/ts-terse-first-guess-outside
    edits:
      - { file: Guess.ts, find: "Math.floor(max / 2)", replace: "50" }
    fails: [constant]
  - name: ts-waits-for-c
    from: samples/varied/ts-terse-first-guess-outside
    edits:
      - { file: Guess.ts, find: "a != \"correct\"", replace: "a != \"c\"" }
    fails: [answers]
  - name: python-top-level-clear
    from: samples/varied/python-top-level-clear
  - name: python-recursive-replay
    from: samples/varied/python-recursive-replay
  - name: python-typewriter
    from: samples/varied/python-typewriter
  - name: python-globals-bare-except
    from: samples/varied/python-globals-bare-except
  - name: python-recursive-search
    from: samples/varied/python-recursive-search
  - name: python-numbered-guesses
    from: samples/varied/python-numbered-guesses
  - name: python-stdin-readline-ranges
    from: samples/varied/python-stdin-readline-ranges
  - name: python-catch-all-loop
    from: samples/varied/python-catch-all-loop
  - name: js-readline-callbacks
    from: samples/varied/js-readline-callbacks
  - name: js-top-level-await
    from: samples/varied/js-top-level-await
  - name: js-prompt-sync-sloppy
    from: samples/varied/js-prompt-sync-sloppy
  - name: js-readline-sync-arrows
    from: samples/varied/js-readline-sync-arrows
  - name: js-stdin-data-events
    about: The hints are handled at the top level, so no method plays a game.
    from: samples/varied/js-stdin-data-events
    fails: [methods]
  - name: js-promise-wrapper-pause
    from: samples/varied/js-promise-wrapper-pause
  - name: js-for-await-lines
    from: samples/varied/js-for-await-lines
  - name: js-line-events-prompt
    from: samples/varied/js-line-events-prompt
  - name: js-for-await-loop
    about: The hints are handled at the top level, so no method plays a game.
    from: samples/varied/js-for-await-loop
    fails: [methods]
  - name: python-top-level-clear-no-lower
    from: samples/varied/python-top-level-clear
    edits:
      - { file: guess.py, find: "again[0].lower()", replace: "again[0]" }
    fails: [play-again]
  - name: python-top-level-clear-keeps-guess
    about: The wrong guess stays as the upper bound, but rounding down never picks it again.
    from: samples/varied/python-top-level-clear
    edits:
      - { file: guess.py, find: "high = guess - 1", replace: "high = guess" }
  - name: python-top-level-clear-literal-high
    from: samples/varied/python-top-level-clear
    edits:
      - { file: guess.py, find: "high = MAX", replace: "high = 100" }
    fails: [constant]
  - name: python-recursive-replay-intro-again
    from: samples/varied/python-recursive-replay
    edits:
      - { file: guess.py, find: "        play()\n", replace: "        welcome()\n        play()\n" }
    fails: [intro]
  - name: python-typewriter-misses-top
    from: samples/varied/python-typewriter
    edits:
      - { file: guess.py, find: "top = MAXIMUM + 1", replace: "top = MAXIMUM" }
    fails: [finds-number]
  - name: python-globals-bare-except-no-reset
    from: samples/varied/python-globals-bare-except
    edits:
      - { file: guess.py, find: "\tlow=1\n\thigh=MAX\n", replace: "" }
    fails: [fresh-game]
  - name: python-globals-bare-except-or-string
    from: samples/varied/python-globals-bare-except
    edits:
      - { file: guess.py, find: "c==\"n\" or c==\"N\"", replace: "c==\"n\" or \"N\"" }
    fails: [play-again]
  - name: python-recursive-search-no-docstring
    from: samples/varied/python-recursive-search
    edits:
      - { file: guess.py, find: "    '''Shows the rules'''\n", replace: "" }
    fails: [comments]
  - name: python-numbered-guesses-history-list
    from: samples/varied/python-numbered-guesses
    edits:
      - { file: guess.py, find: "        reply = str", replace: "        history = []\n        history.append(guess)\n        reply = str" }
    fails: [beginner-features]
  - name: python-stdin-readline-ranges-swapped
    from: samples/varied/python-stdin-readline-ranges
    edits:
      - { file: guess.py, find: "\"h\": a = m + 1\n        elif s == \"l\"", replace: "\"l\": a = m + 1\n        elif s == \"h\"" }
    fails: [answers]
  - name: python-catch-all-loop-literal-text
    from: samples/varied/python-catch-all-loop
    edits:
      - { file: guess.py, find: "1 to\", MAX, \"and", replace: "1 to 100 and" }
    fails: [constant]
  - name: js-readline-callbacks-no-lower
    from: samples/varied/js-readline-callbacks
    edits:
      - { file: guess.js, find: "a.toLowerCase().starts", replace: "a.starts" }
    fails: [play-again]
  - name: js-readline-callbacks-no-reset
    from: samples/varied/js-readline-callbacks
    edits:
      - { file: guess.js, find: "\"y\")) playGame()", replace: "\"y\")) ask()" }
    fails: [fresh-game]
  - name: js-top-level-await-keeps-guess
    from: samples/varied/js-top-level-await
    edits:
      - { file: guess.mjs, find: "lo = g + 1", replace: "lo = g" }
    fails: [uses-hints]
  - name: js-top-level-await-intro-again
    from: samples/varied/js-top-level-await
    edits:
      - { file: guess.mjs, find: "intro();\nlet again;\ndo {", replace: "let again;\ndo {\n  intro();" }
    fails: [intro]
  - name: js-prompt-sync-sloppy-literal-high
    from: samples/varied/js-prompt-sync-sloppy
    edits:
      - { file: Guess.js, find: "high = MAX", replace: "high = 100" }
    fails: [constant]
  - name: js-prompt-sync-sloppy-no-comment
    from: samples/varied/js-prompt-sync-sloppy
    edits:
      - { file: Guess.js, find: "// one game\n", replace: "" }
    fails: [comments]
  - name: js-readline-sync-arrows-from-two
    from: samples/varied/js-readline-sync-arrows
    edits:
      - { file: guess.cjs, find: "let min = 1", replace: "let min = 2" }
    fails: [finds-number]
  - name: js-stdin-data-events-swapped
    from: samples/varied/js-stdin-data-events
    edits:
      - { file: guess.js, find: "text === \"h\"", replace: "text === \"l\"" }
    fails: [answers, methods]
  - name: js-promise-wrapper-pause-history-array
    from: samples/varied/js-promise-wrapper-pause
    edits:
      - { file: guess.js, find: "    answer = await ask(`Is", replace: "    const history = [];\n    history.push(guess);\n    answer = await ask(`Is" }
    fails: [beginner-features]
  - name: js-for-await-lines-whole-word
    from: samples/varied/js-for-await-lines
    edits:
      - { file: guess.mjs, find: ".toLowerCase()[0] ==", replace: ".toLowerCase() ==" }
    fails: [play-again]
  - name: js-line-events-prompt-let-maximum
    from: samples/varied/js-line-events-prompt
    edits:
      - { file: guess.js, find: "const HIGHEST = 100", replace: "let HIGHEST = 100" }
    fails: [constant]

# Model-written and model-labelled, in Python and JavaScript, from the handout alone.
version: 1
exercise: guess
samples:
  - name: blind-11-python-top-level-clear
    from: samples/blind-11/python-top-level-clear
  - name: blind-11-python-recursive-replay
    from: samples/blind-11/python-recursive-replay
  - name: blind-11-python-typewriter
    from: samples/blind-11/python-typewriter
  - name: blind-11-python-globals-bare-except
    from: samples/blind-11/python-globals-bare-except
  - name: blind-11-python-recursive-search
    from: samples/blind-11/python-recursive-search
  - name: blind-11-python-numbered-guesses
    from: samples/blind-11/python-numbered-guesses
  - name: blind-11-python-stdin-readline-ranges
    from: samples/blind-11/python-stdin-readline-ranges
  - name: blind-11-python-catch-all-loop
    from: samples/blind-11/python-catch-all-loop
  - name: blind-11-js-readline-callbacks
    from: samples/blind-11/js-readline-callbacks
  - name: blind-11-js-top-level-await
    from: samples/blind-11/js-top-level-await
  - name: blind-11-js-prompt-sync-sloppy
    from: samples/blind-11/js-prompt-sync-sloppy
  - name: blind-11-js-readline-sync-arrows
    from: samples/blind-11/js-readline-sync-arrows
  - name: blind-11-js-stdin-data-events
    about: The hints are handled at the top level, so no method plays a game.
    from: samples/blind-11/js-stdin-data-events
    fails: [methods]
  - name: blind-11-js-promise-wrapper-pause
    from: samples/blind-11/js-promise-wrapper-pause
  - name: blind-11-js-for-await-lines
    from: samples/blind-11/js-for-await-lines
  - name: blind-11-js-line-events-prompt
    from: samples/blind-11/js-line-events-prompt
  - name: blind-11-js-for-await-loop
    about: The hints are handled at the top level, so no method plays a game.
    from: samples/blind-11/js-for-await-loop
    fails: [methods]
  - name: blind-11-python-top-level-clear-no-lower
    from: samples/blind-11/python-top-level-clear
    edits:
      - { file: guess.py, find: "again[0].lower()", replace: "again[0]" }
    fails: [play-again]
  - name: blind-11-python-top-level-clear-keeps-guess
    about: The wrong guess stays as the upper bound, but rounding down never picks it again.
    from: samples/blind-11/python-top-level-clear
    edits:
      - { file: guess.py, find: "high = guess - 1", replace: "high = guess" }
  - name: blind-11-python-top-level-clear-literal-high
    from: samples/blind-11/python-top-level-clear
    edits:
      - { file: guess.py, find: "high = MAX", replace: "high = 100" }
    fails: [constant]
  - name: blind-11-python-recursive-replay-intro-again
    from: samples/blind-11/python-recursive-replay
    edits:
      - { file: guess.py, find: "        play()\n", replace: "        welcome()\n        play()\n" }
    fails: [intro]
  - name: blind-11-python-typewriter-misses-top
    from: samples/blind-11/python-typewriter
    edits:
      - { file: guess.py, find: "top = MAXIMUM + 1", replace: "top = MAXIMUM" }
    fails: [finds-number]
  - name: blind-11-python-globals-bare-except-no-reset
    from: samples/blind-11/python-globals-bare-except
    edits:
      - { file: guess.py, find: "\tlow=1\n\thigh=MAX\n", replace: "" }
    fails: [fresh-game]
  - name: blind-11-python-globals-bare-except-or-string
    from: samples/blind-11/python-globals-bare-except
    edits:
      - { file: guess.py, find: "c==\"n\" or c==\"N\"", replace: "c==\"n\" or \"N\"" }
    fails: [play-again]
  - name: blind-11-python-recursive-search-no-docstring
    from: samples/blind-11/python-recursive-search
    edits:
      - { file: guess.py, find: "    '''Shows the rules'''\n", replace: "" }
    fails: [comments]
  - name: blind-11-python-numbered-guesses-history-list
    from: samples/blind-11/python-numbered-guesses
    edits:
      - { file: guess.py, find: "        reply = str", replace: "        history = []\n        history.append(guess)\n        reply = str" }
    fails: [beginner-features]
  - name: blind-11-python-stdin-readline-ranges-swapped
    from: samples/blind-11/python-stdin-readline-ranges
    edits:
      - { file: guess.py, find: "\"h\": a = m + 1\n        elif s == \"l\"", replace: "\"l\": a = m + 1\n        elif s == \"h\"" }
    fails: [answers]
  - name: blind-11-python-catch-all-loop-literal-text
    from: samples/blind-11/python-catch-all-loop
    edits:
      - { file: guess.py, find: "1 to\", MAX, \"and", replace: "1 to 100 and" }
    fails: [constant]
  - name: blind-11-js-readline-callbacks-no-lower
    from: samples/blind-11/js-readline-callbacks
    edits:
      - { file: guess.js, find: "a.toLowerCase().starts", replace: "a.starts" }
    fails: [play-again]
  - name: blind-11-js-readline-callbacks-no-reset
    from: samples/blind-11/js-readline-callbacks
    edits:
      - { file: guess.js, find: "\"y\")) playGame()", replace: "\"y\")) ask()" }
    fails: [fresh-game]
  - name: blind-11-js-top-level-await-keeps-guess
    from: samples/blind-11/js-top-level-await
    edits:
      - { file: guess.mjs, find: "lo = g + 1", replace: "lo = g" }
    fails: [uses-hints]
  - name: blind-11-js-top-level-await-intro-again
    from: samples/blind-11/js-top-level-await
    edits:
      - { file: guess.mjs, find: "intro();\nlet again;\ndo {", replace: "let again;\ndo {\n  intro();" }
    fails: [intro]
  - name: blind-11-js-prompt-sync-sloppy-literal-high
    from: samples/blind-11/js-prompt-sync-sloppy
    edits:
      - { file: Guess.js, find: "high = MAX", replace: "high = 100" }
    fails: [constant]
  - name: blind-11-js-prompt-sync-sloppy-no-comment
    from: samples/blind-11/js-prompt-sync-sloppy
    edits:
      - { file: Guess.js, find: "// one game\n", replace: "" }
    fails: [comments]
  - name: blind-11-js-readline-sync-arrows-from-two
    from: samples/blind-11/js-readline-sync-arrows
    edits:
      - { file: guess.cjs, find: "let min = 1", replace: "let min = 2" }
    fails: [finds-number]
  - name: blind-11-js-stdin-data-events-swapped
    from: samples/blind-11/js-stdin-data-events
    edits:
      - { file: guess.js, find: "text === \"h\"", replace: "text === \"l\"" }
    fails: [answers, methods]
  - name: blind-11-js-promise-wrapper-pause-history-array
    from: samples/blind-11/js-promise-wrapper-pause
    edits:
      - { file: guess.js, find: "    answer = await ask(`Is", replace: "    const history = [];\n    history.push(guess);\n    answer = await ask(`Is" }
    fails: [beginner-features]
  - name: blind-11-js-for-await-lines-whole-word
    from: samples/blind-11/js-for-await-lines
    edits:
      - { file: guess.mjs, find: ".toLowerCase()[0] ==", replace: ".toLowerCase() ==" }
    fails: [play-again]
  - name: blind-11-js-line-events-prompt-let-maximum
    from: samples/blind-11/js-line-events-prompt
    edits:
      - { file: guess.js, find: "const HIGHEST = 100", replace: "let HIGHEST = 100" }
    fails: [constant]

# Model-written and model-labelled. Each reads its input in one of Node's ways, with no Scanner.
version: 1
exercise: guess
samples:
  - name: js-question-promise
    about: Wraps readline's question in a promise, and has no main.
    from: samples/js-question-promise
  - name: js-callbacks
    about: Has no loop, but callbacks and a timer, and exits when readline closes.
    from: samples/js-callbacks
  - name: js-prompt-sync
    about: Reads with prompt-sync, and never declares its variables.
    from: samples/js-prompt-sync
  - name: js-line-events
    about: Keeps its state between line events, so no one method plays a game.
    from: samples/js-line-events
    fails: [methods]
  - name: ts-readline-promises
    about: Awaits readline's promises in an async main.
    from: samples/ts-readline-promises
  - name: js-readline-sync
    about: Reads with readline-sync.
    from: samples/js-prompt-sync
    edits:
      - { file: Guess.js, find: 'const prompt = require("prompt-sync")({ sigint: true });', replace: 'const keyboard = require("readline-sync");' }
      - { file: Guess.js, find: 'prompt(', replace: 'keyboard.question(', all: true }
  - name: js-readline-left-open
    about: Never closes readline, so it does not end after "no".
    from: samples/js-question-promise
    edits:
      - { file: Guess.js, find: 'rl.close();', replace: '' }
    fails: [play-again]
  - name: js-callbacks-keep-the-guess
    about: Leaves a wrong guess in the range.
    from: samples/js-callbacks
    edits:
      - { file: Guess.cjs, find: 'guess + 1, high', replace: 'guess, high' }
    fails: [uses-hints]
  - name: js-only-y-plays-again
    about: Plays again only for the exact word y.
    from: samples/js-line-events
    edits:
      - { file: Guess.mjs, find: '/^y/i.test(line)', replace: 'line === "y"' }
    fails: [play-again, methods]
  - name: ts-type-error
    about: Has type errors, which cost nothing, and plays correctly.
    from: samples/ts-type-error
  - name: js-named-callback
    from: samples/varied/js-readline-callbacks
    edits:
      - { file: guess.js, find: "var low, high;", replace: "var low, high, guess;" }
      - { file: guess.js, find: "var guess =", replace: "guess =" }
      - { file: guess.js, find: "function (answer) {\n", replace: "onHint);\n}\n\n// takes a hint\nfunction onHint(answer) {\n" }
      - { file: guess.js, find: "    ask();\n  });", replace: "    ask();" }
  - name: js-named-timer-callback
    from: samples/varied/js-readline-callbacks
    edits:
      - { file: guess.js, find: "    ask();\n  });", replace: "    setTimeout(ask, 700);\n  });" }
  - name: js-listener-hands-on-the-line
    from: samples/varied/js-line-events-prompt
    edits:
      - { file: guess.js, find: "\"line\", play", replace: "\"line\", (line) => play(line.trim())" }

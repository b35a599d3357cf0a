# Model-written and model-labelled.
version: 1
exercise: guess
samples:
  - name: python-bare-except
    about: Guesses at random, clears the screen, asks again after a bare except, and restarts main.
    from: samples/python-bare-except
  - name: python-typed
    about: A script with no main, a recursive search, a Final constant and reads from sys.stdin.
    from: samples/python-typed
  - name: python-counts-to-pause
    about: Counts to five million before each guess, for effect.
    from: python/src
    edits:
      - { file: guess.py, find: "        answer = read_answer()", replace: "        for _ in range(5_000_000): pass\n        answer = read_answer()" }
  - name: python-whole-word
    about: Plays again only on the whole word y.
    from: samples/python-typed
    edits:
      - { file: guess.py, find: '.startswith("y")', replace: ' == "y"' }
    fails: [play-again]
  - name: python-global-bounds
    about: Keeps its bounds in globals, which the next game does not reset.
    from: python/src
    edits:
      - { file: guess.py, find: "    low = 1\n    high = MAX\n", replace: "    global low, high\n" }
      - { file: guess.py, find: "MAX = 100\n", replace: "MAX = 100\nlow, high = 1, MAX\n" }
    fails: [fresh-game]
  - name: python-small-letters
    about: The maximum is an ordinary variable.
    from: python/src
    edits:
      - { file: guess.py, find: MAX, replace: maximum, all: true }
    fails: [constant]
  - name: python-keeps-a-list
    about: Keeps its guesses in a list.
    from: python/src
    edits:
      - { file: guess.py, find: "    low = 1\n", replace: "    low = 1\n    tried = []\n" }
      - { file: guess.py, find: "        answer = read_answer()", replace: "        tried.append(guess)\n        answer = read_answer()" }
    fails: [beginner-features]
  - name: python-only-a-header
    about: The comment at the top does not also count for the first function.
    from: samples/python-bare-except
    edits:
      - { file: Guess.py, find: "from random import randint\nimport os, time\n\nMAX_NUM=100\n\n#tells the rules", replace: "" }
      - { file: Guess.py, find: "#one game", replace: "from random import randint\nimport os, time\nMAX_NUM=100\n#one game" }
    fails: [comments]
  - name: python-endless-loop
    about: Loops for ever after the answer l.
    from: python/src
    edits:
      - { file: guess.py, find: "            high = guess - 1", replace: "            while high >= guess: high - 1" }
    fails: [answers]

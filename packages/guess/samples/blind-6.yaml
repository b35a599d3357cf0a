# Model-written from the requirements and field notes alone, and model-labelled.
version: 1
exercise: guess
samples:
  - name: blind-6-haiku-stats
    about: "A haiku, numbered guesses, typos and closing statistics."
    from: samples/blind-6/haiku-stats
  - name: blind-6-random-debug-bounds
    about: "Random guesses within the hints, debugging bounds printed, an unused method."
    from: samples/blind-6/random-debug-bounds
  - name: blind-6-ready-step-wordy
    about: "Wordy, with a ready step before each game and exclusive bounds."
    from: samples/blind-6/ready-step-wordy
  - name: blind-6-one-big-main
    about: "Cryptic and unindented. methods: everything is in main. comments: there are none. play-again: only the exact word y plays again."
    from: samples/blind-6/one-big-main
    fails: [methods, comments, play-again]
  - name: blind-6-too-high-backwards
    about: "A fencepost loop with uneven spacing. answers: h and l are reversed. constant: 100 is written out in its texts."
    from: samples/blind-6/too-high-backwards
    fails: [answers, constant]
  - name: blind-6-static-bounds-kept
    about: "Static state and a recursive replay. fresh-game: the bounds are never reset. comments: no method has a comment."
    from: samples/blind-6/static-bounds-kept
    fails: [fresh-game, comments]
  - name: blind-6-letter-c-nextline
    about: "Attempt counter and printf. answers: it wants c for correct. reads-word: play-again is read with nextLine."
    from: samples/blind-6/letter-c-nextline
    fails: [answers, reads-word]
  - name: blind-6-random-forgets-hints
    about: "Random guesses. uses-hints: it remembers only the last hint. play-again: only y and yes play again, not yeah."
    from: samples/blind-6/random-forgets-hints
    fails: [uses-hints, play-again]
  - name: blind-6-history-array-intro
    about: "Keeps a history of guesses. intro: the introduction is repeated before every game. beginner-features: it uses an array."
    from: samples/blind-6/history-array-intro
    fails: [intro, beginner-features]
  - name: blind-6-stops-one-short
    about: "Numbered variables and a rounded midpoint. finds-number: the top bound is max - 1, so it gives up without guessing the maximum. constant: the maximum is a static variable that is not final."
    from: samples/blind-6/stops-one-short
    fails: [finds-number, constant]

# Model-written and model-labelled. A crash, or a round of the wrong length, hides no other check.
version: 1
exercise: flea-circus
samples:
  - name: java-crashes-at-every-wall
    about: No wall is tested, so each of four lines crashes.
    from: samples/varied/nine-cases
    edits:
      - { file: FleaProject.java, find: 'switch (ways', replace: 'ways = "UDLR"; switch (ways' }
    fails: [jumps]
    passes: [heading, rings-input, ring-count, random-jumps, unoccupied, most-fleas, reset, exit]
  - name: java-crashes-at-one-wall
    about: The bottom wall is not tested.
    from: samples/varied/nine-cases
    edits:
      - { file: FleaProject.java, find: '"ULR"', replace: '"UDLR"' }
    fails: [jumps]
    passes: [ring-count, random-jumps, unoccupied, most-fleas, reset, exit]
  - name: java-crashes-printing-the-count
    about: The line that prints the empty squares crashes in every round.
    from: samples/varied/nine-cases
    edits:
      - { file: FleaProject.java, find: '" + empty + "', replace: '" + board[empty][0] + "' }
    fails: [unoccupied]
    passes: [ring-count, jumps, random-jumps, most-fleas, reset, exit]
  - name: java-fifty-rings-of-points
    about: Ignores the number of rings, and moves each flea in place.
    from: samples/varied/shuffled-points
    edits:
      - &fifty { file: FleaProject.java, find: 'i < rings', replace: 'i < 50' }
    fails: [ring-count]
    passes: [jumps]
  - name: java-fifty-rings-of-points-that-wrap
    about: Ignores the number of rings, and fleas that move in place wrap round at the left wall.
    from: samples/varied/shuffled-points
    edits:
      - *fifty
      - { file: FleaProject.java, find: 'if (p.x > 0) near.add(new Point(p.x - 1', replace: 'near.add(new Point((p.x + 29) % 30' }
    fails: [ring-count, jumps]
  - name: java-extra-ring-in-no-counted-loop
    about: Flea by flea and one ring too many, in a loop that has no counter.
    from: samples/varied/one-flea-at-a-time
    edits:
      - { file: FleaProject.java, find: 'int k = 1; k <= n; k++', replace: 'int k : new int[n + 1]' }
    fails: [ring-count]
    passes: [jumps]

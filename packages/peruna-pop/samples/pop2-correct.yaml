# These samples are model-written and model-labelled.
version: 1
exercise: pop2
samples:
  - name: ts-coin-toss-allowed
    about: Tosses a coin for each balloon, which this rubric accepts.
    from: src
    edits:
      - file: Pop2.ts
        find: 'i < BALLOONS / 2'
        replace: 'this.random.nextBoolean()'
    options: { deal: coin-flip }
  - name: ts-ragged-rows
    about: Breaks its rows oddly, so that the last balloon shares a line with the totals.
    from: src
    edits:
      - file: Pop2.ts
        find: 'PER_ROW === 0'
        replace: 'PER_ROW !== 0'
  - name: ts-stops-at-four
    about: Stops at the fourth Peruna, as version 2 may.
    from: src
    edits:
      - file: Pop2.ts
        find: 'turn <= BALLOONS; turn++'
        replace: 'this.perunas < 4; turn++'
      - file: Pop2.ts
        find: 'println("Every balloon is popped.");'
        replace: 'println("Four Perunas!");'
  - name: java-strings
    about: A shuffled list of strings, a BufferedReader, an opening step and a stop at four Perunas.
    from: samples/java-strings
  - name: ts-grid
    about: Two-dimensional arrays, boxes and colours, a quit value and a question between turns.
    from: samples/ts-grid

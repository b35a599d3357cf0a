# These samples are model-written and model-labelled.
version: 1
exercise: pop1
samples:
  - name: ts-coin-toss-allowed
    about: Tosses a coin for each balloon, which this rubric accepts.
    from: src
    edits:
      - file: Pop1.ts
        find: 'i < BALLOONS / 2'
        replace: 'this.random.nextBoolean()'
    options: { deal: coin-flip }
  - name: ts-marks-popped
    about: Blanks out each popped balloon, and refuses it afterwards.
    from: src
    edits:
      - file: Pop1.ts
        find: 'return this.prizes[number - 1] === PERUNA'
        replace: "if (this.prizes[number - 1] === 0) return \"\";\n    return this.prizes[number - 1] === PERUNA"
      - file: Pop1.ts
        find: 'const prize: number = this.prizes[number - 1];'
        replace: 'const prize: number = this.prizes[number - 1]; if (prize === 0) return; this.prizes[number - 1] = 0;'
  - name: ts-ragged-rows
    about: Breaks its rows oddly, so that the last balloon shares a line with the totals.
    from: src
    edits:
      - file: Pop1.ts
        find: 'PER_ROW === 0'
        replace: 'PER_ROW !== 0'
  - name: java-chars
    about: Places Perunas by redrawing, numbers each symbol, and makes a Scanner for each prompt.
    from: samples/java-chars
  - name: ts-functions
    about: Top-level functions, a row of numbers over each row of symbols, and an X for a popped balloon.
    from: samples/ts-functions
  - name: java-dollar-before-count
    about: Prints a dollar sign before the Peruna count too.
    from: samples/java-dollar-before-count
  - name: ts-initials-id
    about: The header gives a name, and an id made of its initials.
    from: src
    edits:
      - file: Pop1.ts
        find: 'Name: Funfair reference solution'
        replace: 'Jane Smith, JS1234'
      - file: Pop1.ts
        find: ' * Student id: 00000000'
        replace: ' *'
  - name: ts-grouped-with-point
    about: Prints a thousand dollars as $1.000, which few games reach.
    from: src
    edits:
      - file: Pop1.ts
        find: '$${this.money}'
        replace: '$${String(this.money).replace(/000$/, ".000")}'

# These samples are model-written and model-labelled.
version: 1
exercise: pop3
samples:
  - name: ts-no-id
    about: The header gives a name but no id.
    from: src
    edits:
      - file: Pop3.ts
        find: " * Student id: 00000000\n"
        replace: " * CSE 1341, 10/03/2026\n"
    fails: [header]
  - name: ts-uncommented
    about: One method has no comment.
    from: src
    edits:
      - file: Pop3.ts
        find: '/** Starts a game. */'
        replace: ''
    fails: [comments]
  - name: ts-no-pop-method
    about: The pop method has another name.
    from: src
    edits:
      - file: Pop3.ts
        find: 'pop('
        replace: 'burst('
        all: true
    fails: [methods]
  - name: ts-coin-toss
    about: Tosses a coin for each balloon.
    from: src
    edits:
      - file: Pop3.ts
        find: 'i < BALLOONS / 2'
        replace: 'this.random.nextBoolean()'
    fails: [deal]
  - name: java-coin-toss
    about: Tosses a coin for each balloon.
    from: java/src
    edits:
      - file: Pop3.java
        find: 'i < BALLOONS / 2'
        replace: 'random.nextBoolean()'
    fails: [deal]
  - name: ts-last-never-moves
    about: The shuffle leaves out the last balloon.
    from: src
    edits:
      - file: Pop3.ts
        find: 'last: number = BALLOONS - 1'
        replace: 'last: number = BALLOONS - 2'
    fails: [random]
  - name: ts-no-peruna-count
    about: Never shows the Peruna count.
    from: src
    edits:
      - file: Pop3.ts
        find: '   Perunas: ${this.perunas}'
        replace: ''
    fails: [board]
  - name: ts-next-balloon
    about: Uses the number typed as the index.
    from: src
    edits:
      - file: Pop3.ts
        find: 'const prize: number = this.prizes[number - 1];'
        replace: 'const prize: number = this.prizes[number];'
      - file: Pop3.ts
        find: 'this.popped[number - 1] = true'
        replace: 'this.popped[number] = true'
      - file: Pop3.ts
        find: 'else if (this.popped[number - 1])'
        replace: 'else if (this.popped[number])'
    fails: [pop]
  - name: ts-money-replaced
    about: Replaces the money when it should add to it.
    from: src
    edits:
      - file: Pop3.ts
        find: 'this.money += prize'
        replace: 'this.money = prize'
    fails: [totals]
  - name: ts-lets-zero-through
    about: Tests only the upper end of the range.
    from: src
    edits:
      - file: Pop3.ts
        find: 'number < 1 || number > BALLOONS'
        replace: 'number > BALLOONS'
      - file: Pop3.ts
        find: 'NO_BALLOON: number = 0'
        replace: 'NO_BALLOON: number = -999'
    fails: [range]
  - name: java-lets-zero-through
    about: Tests only the upper end of the range.
    from: java/src
    edits:
      - file: Pop3.java
        find: 'number < 1 || number > BALLOONS'
        replace: 'number > BALLOONS'
      - file: Pop3.java
        find: 'NO_BALLOON = 0'
        replace: 'NO_BALLOON = -999'
    fails: [range]
  - name: ts-repop
    about: Lets a balloon be popped twice.
    from: src
    edits:
      - file: Pop3.ts
        find: 'else if (this.popped[number - 1])'
        replace: 'else if (number === 99)'
    fails: [no-repop]
  - name: ts-one-array
    about: Keeps the popped balloons in a record.
    from: src
    edits:
      - file: Pop3.ts
        find: 'popped: boolean[] = new Array(BALLOONS).fill(false)'
        replace: 'popped: Record<number, boolean> = {}'
    fails: [arrays]
  - name: java-fixed-seed
    about: Seeds its Random, and so deals the same game every time.
    from: java/src
    edits:
      - file: Pop3.java
        find: 'new Random()'
        replace: 'new Random(42)'
    fails: [random]
  - name: ts-frog-first
    about: The frog is always in the first balloon.
    from: src
    edits:
      - file: Pop3.ts
        find: 'this.prizes[this.random.nextInt(BALLOONS)] = FROG;'
        replace: 'this.prizes[0] = FROG;'
    fails: [frog]
  - name: java-frog-first
    about: The frog is always in the first balloon.
    from: java/src
    edits:
      - file: Pop3.java
        find: 'prizes[random.nextInt(BALLOONS)] = FROG;'
        replace: 'prizes[0] = FROG;'
    fails: [frog]
  - name: ts-frog-never-last
    about: The frog is never in the last balloon.
    from: src
    edits:
      - file: Pop3.ts
        find: 'nextInt(BALLOONS)]'
        replace: 'nextInt(BALLOONS - 1)]'
    fails: [frog]
  - name: ts-two-frogs
    about: Places the frog twice.
    from: src
    edits:
      - file: Pop3.ts
        find: 'this.prizes[this.random.nextInt(BALLOONS)] = FROG;'
        replace: 'this.prizes[this.random.nextInt(BALLOONS)] = FROG; this.prizes[this.random.nextInt(BALLOONS)] = FROG;'
    fails: [frog]
  - name: ts-no-frog
    about: Never places the frog.
    from: src
    edits:
      - file: Pop3.ts
        find: 'this.prizes[this.random.nextInt(BALLOONS)] = FROG;'
        replace: ''
    fails: [frog]
  - name: ts-frog-keeps-money
    about: The frog leaves the money.
    from: src
    edits:
      - file: Pop3.ts
        find: 'this.money = 0;'
        replace: ''
    fails: [frog]
  - name: ts-frog-counts
    about: The frog counts as a Peruna too.
    from: src
    edits:
      - file: Pop3.ts
        find: 'this.money = 0;'
        replace: 'this.money = 0; this.perunas++;'
    fails: [frog]
  - name: ts-frog-ends-game
    about: The frog ends the game.
    from: src
    edits:
      - file: Pop3.ts
        find: 'this.pop(number);'
        replace: 'this.pop(number); if (this.prizes[number - 1] === FROG) break;'
    fails: [frog]
  - name: ts-frog-as-money
    about: The board shows the frog as $.
    from: src
    edits:
      - file: Pop3.ts
        find: 'return "F";'
        replace: 'return "$";'
    fails: [board]
  - name: ts-never-1000
    about: Amounts stop at $950.
    from: src
    edits:
      - file: Pop3.ts
        find: 'this.random.nextInt(HIGHEST_AMOUNT / AMOUNT_STEP) + 1'
        replace: 'this.random.nextInt(19) + 1'
    fails: [values]
  - name: java-never-1000
    about: Amounts stop at $950.
    from: java/src
    edits:
      - file: Pop3.java
        find: 'random.nextInt(HIGHEST_AMOUNT / AMOUNT_STEP) + 1'
        replace: 'random.nextInt(19) + 1'
    fails: [values]
  - name: ts-zero-dollars
    about: Amounts start at $0.
    from: src
    edits:
      - file: Pop3.ts
        find: 'this.random.nextInt(HIGHEST_AMOUNT / AMOUNT_STEP) + 1'
        replace: 'this.random.nextInt(21)'
    fails: [values]
  - name: ts-any-amount
    about: Amounts are not multiples of 50.
    from: src
    edits:
      - file: Pop3.ts
        find: 'steps * AMOUNT_STEP'
        replace: '50 + this.random.nextInt(951)'
    fails: [values]
  - name: ts-pays-other-amount
    about: Announces one amount and pays another.
    from: src
    edits:
      - file: Pop3.ts
        find: 'this.money += prize'
        replace: 'this.money += this.getBalloonValue()'
    fails: [totals]
  - name: ts-perunas-uncounted
    about: Never counts a Peruna, and so never ends.
    from: src
    edits:
      - file: Pop3.ts
        find: 'this.perunas++;'
        replace: ''
    fails: [totals]
  - name: ts-ends-late
    about: Ends at the fifth Peruna.
    from: src
    edits:
      - file: Pop3.ts
        find: 'this.perunas < PERUNA_LIMIT'
        replace: 'this.perunas <= PERUNA_LIMIT'
    fails: [ends]
  - name: java-ends-late
    about: Ends at the fifth Peruna.
    from: java/src
    edits:
      - file: Pop3.java
        find: 'perunas < PERUNA_LIMIT'
        replace: 'perunas <= PERUNA_LIMIT'
    fails: [ends]
  - name: ts-ends-early
    about: Ends at the third Peruna.
    from: src
    edits:
      - file: Pop3.ts
        find: 'PERUNA_LIMIT: number = 4'
        replace: 'PERUNA_LIMIT: number = 3'
    fails: [ends]
  - name: ts-no-winnings
    about: Does not show the winnings.
    from: src
    edits:
      - file: Pop3.ts
        find: 'println(`Game over. You take home $${this.money}.`);'
        replace: 'println("Game over.");'
    fails: [ends]

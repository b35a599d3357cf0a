# These samples are model-written and model-labelled.
version: 1
exercise: pop3
samples:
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
    passes: [ends]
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
  - name: ts-no-value-method
    about: getBalloonValue has another name.
    from: src
    edits:
      - file: Pop3.ts
        find: 'getBalloonValue'
        replace: 'roll'
        all: true
    fails: [methods]
  - name: ts-frog-counts-and-ends-early
    about: Two mistakes. The frog counts as a Peruna, and the game ends at the third.
    from: src
    edits:
      - { file: Pop3.ts, find: 'this.money = 0;', replace: 'this.money = 0; this.perunas++;' }
      - { file: Pop3.ts, find: 'PERUNA_LIMIT: number = 4', replace: 'PERUNA_LIMIT: number = 3' }
    fails: [frog, ends]
  - name: ts-frog-ends-game-and-no-winnings
    about: Two mistakes. The frog ends the game, and the winnings are never shown.
    from: src
    edits:
      - { file: Pop3.ts, find: 'this.pop(number);', replace: 'this.pop(number); if (this.prizes[number - 1] === FROG) break;' }
      - { file: Pop3.ts, find: ' You take home $${this.money}.', replace: '' }
    fails: [frog, ends]

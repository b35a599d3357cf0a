# These samples are model-written and model-labelled.
version: 1
exercise: pop2
samples:
  - name: ts-no-id
    about: The header gives a name but no id.
    from: src
    edits:
      - file: Pop2.ts
        find: " * Student id: 00000000\n"
        replace: " * CSE 1341, 10/03/2026\n"
    fails: [header]
  - name: ts-uncommented
    about: One method has no comment.
    from: src
    edits:
      - file: Pop2.ts
        find: '/** Starts a game. */'
        replace: ''
    fails: [comments]
  - name: ts-no-pop-method
    about: The pop method has another name.
    from: src
    edits:
      - file: Pop2.ts
        find: 'pop('
        replace: 'burst('
        all: true
    fails: [methods]
  - name: ts-coin-toss
    about: Tosses a coin for each balloon.
    from: src
    edits:
      - file: Pop2.ts
        find: 'i < BALLOONS / 2'
        replace: 'this.random.nextBoolean()'
    fails: [deal]
  - name: java-coin-toss
    about: Tosses a coin for each balloon.
    from: java/src
    edits:
      - file: Pop2.java
        find: 'i < BALLOONS / 2'
        replace: 'random.nextBoolean()'
    fails: [deal]
  - name: ts-last-never-moves
    about: The shuffle leaves out the last balloon.
    from: src
    edits:
      - file: Pop2.ts
        find: 'last: number = BALLOONS - 1'
        replace: 'last: number = BALLOONS - 2'
    fails: [random]
  - name: ts-no-peruna-count
    passes: [totals]
    about: Never shows the Peruna count.
    from: src
    edits:
      - file: Pop2.ts
        find: '   Perunas: ${this.perunas}'
        replace: ''
    fails: [board]
  - name: ts-next-balloon
    about: Uses the number typed as the index.
    from: src
    edits:
      - file: Pop2.ts
        find: 'const prize: number = this.prizes[number - 1];'
        replace: 'const prize: number = this.prizes[number];'
      - file: Pop2.ts
        find: 'this.popped[number - 1] = true'
        replace: 'this.popped[number] = true'
      - file: Pop2.ts
        find: 'else if (this.popped[number - 1])'
        replace: 'else if (this.popped[number])'
    fails: [pop]
  - name: java-next-balloon
    about: Uses the number typed as the index.
    from: java/src
    edits:
      - file: Pop2.java
        find: 'int prize = prizes[number - 1];'
        replace: 'int prize = prizes[number];'
      - file: Pop2.java
        find: 'popped[number - 1] = true'
        replace: 'popped[number] = true'
      - file: Pop2.java
        find: 'else if (popped[number - 1])'
        replace: 'else if (popped[number])'
    fails: [pop]
  - name: ts-money-replaced
    about: Replaces the money when it should add to it.
    from: src
    edits:
      - file: Pop2.ts
        find: 'this.money += prize'
        replace: 'this.money = prize'
    fails: [totals]
  - name: ts-no-header
    about: Has no header comment.
    from: src
    edits:
      - file: Pop2.ts
        find: "/*\n * Peruna Pop, version 2: the prizes are hidden, and bad choices are refused.\n *\n * Name: Funfair reference solution\n * Student id: 00000000\n */"
        replace: ''
      - file: Pop2.ts
        find: '/** Stands for a Peruna among the prizes. Any other prize is an amount of money. */'
        replace: ''
    fails: [header]
  - name: ts-lets-zero-through
    about: Tests only the upper end of the range.
    from: src
    edits:
      - file: Pop2.ts
        find: 'number < 1 || number > BALLOONS'
        replace: 'number > BALLOONS'
      - file: Pop2.ts
        find: 'NO_BALLOON: number = 0'
        replace: 'NO_BALLOON: number = -999'
    fails: [range]
  - name: java-lets-zero-through
    about: Tests only the upper end of the range.
    from: java/src
    edits:
      - file: Pop2.java
        find: 'number < 1 || number > BALLOONS'
        replace: 'number > BALLOONS'
      - file: Pop2.java
        find: 'NO_BALLOON = 0'
        replace: 'NO_BALLOON = -999'
    fails: [range]
  - name: ts-repop
    about: Lets a balloon be popped twice.
    from: src
    edits:
      - file: Pop2.ts
        find: 'else if (this.popped[number - 1])'
        replace: 'else if (number === 99)'
    fails: [no-repop]
  - name: java-repop
    about: Lets a balloon be popped twice.
    from: java/src
    edits:
      - file: Pop2.java
        find: 'else if (popped[number - 1])'
        replace: 'else if (number == 99)'
    fails: [no-repop]
  - name: ts-one-array
    about: Keeps the popped balloons in a record.
    from: src
    edits:
      - file: Pop2.ts
        find: 'popped: boolean[] = new Array(BALLOONS).fill(false)'
        replace: 'popped: Record<number, boolean> = {}'
    fails: [arrays]
  - name: ts-refuses-twenty
    about: Takes 20 for out of range.
    from: src
    edits:
      - file: Pop2.ts
        find: 'number < 1 || number > BALLOONS'
        replace: 'number < 1 || number >= BALLOONS'
    fails: [range]
  - name: ts-slip-costs-a-turn
    about: A number out of range uses up one of the twenty turns.
    from: src
    edits:
      - file: Pop2.ts
        find: 'println(`There is no balloon ${number}.`);'
        replace: 'return 99;'
      - file: Pop2.ts
        find: 'this.pop(number);'
        replace: 'if (number !== 99) this.pop(number);'
    fails: [range]
  - name: ts-symbols-swapped
    about: Shows P for money and $ for a Peruna.
    from: src
    edits:
      - file: Pop2.ts
        find: '? "P" : "$"'
        replace: '? "$" : "P"'
    fails: [board]
  - name: ts-never-uncovered
    about: The board goes on showing the number of a popped balloon.
    from: src
    edits:
      - file: Pop2.ts
        find: 'if (!this.popped[number - 1])'
        replace: 'if (number > 0)'
    fails: [board]
  - name: ts-see-through
    about: Shows every prize from the start.
    from: src
    edits:
      - file: Pop2.ts
        find: 'if (!this.popped[number - 1])'
        replace: 'if (number < 0)'
    fails: [board]
  - name: ts-all-x
    about: Shows every popped balloon as X.
    from: src
    edits:
      - file: Pop2.ts
        find: '? "P" : "$"'
        replace: '? "X" : "X"'
    fails: [board]
  - name: ts-numbered-from-zero
    about: Labels the balloons 0 to 19.
    from: src
    edits:
      - file: Pop2.ts
        find: 'String(number)'
        replace: 'String(number - 1)'
    fails: [board]
  - name: ts-totals-late
    about: Shows the totals as they were a turn ago.
    from: src
    edits:
      - file: Pop2.ts
        find: 'println(`Money: $${this.money}   Perunas: ${this.perunas}`);'
        replace: "println(this.shown);\n    this.next = true;"
      - file: Pop2.ts
        find: 'private money: number = 0;'
        replace: "private money: number = 0;\n  private shown = \"Money: $0   Perunas: 0\";"
      - file: Pop2.ts
        find: 'const prize: number = this.prizes[number - 1];'
        replace: 'const prize: number = this.prizes[number - 1]; this.shown = `Money: $${this.money}   Perunas: ${this.perunas}`;'
      - file: Pop2.ts
        find: "\n    this.next = true;"
        replace: ''
    fails: [totals]
  - name: ts-unshuffled
    about: Never shuffles.
    from: src
    edits:
      - file: Pop2.ts
        find: 'this.shuffle();'
        replace: ''
    fails: [random]
  - name: ts-eleven-money
    about: Deals eleven money balloons.
    from: src
    edits:
      - file: Pop2.ts
        find: 'i < BALLOONS / 2'
        replace: 'i <= BALLOONS / 2'
    fails: [deal]
  - name: java-range-drops-retry
    about: After a number out of range, it pops balloon 1 whatever the new answer.
    from: samples/varied/strikes-and-recursion
    edits:
      - { file: Pop2.java, find: "1-20\");\nreturn selectBalloon();", replace: "1-20\");\nreturn Math.min(selectBalloon(), 1);" }
    fails: [range]
    passes: [no-repop]
  - name: java-seeded-toss
    about: Tosses a seeded coin, under a rubric that accepts tosses.
    from: samples/varied/catches-the-index
    options: { deal: coin-flip }
    edits:
      - { file: Pop2.java, find: 'int SIZE = 20;', replace: 'int SIZE = 20; static java.util.Random coin = new java.util.Random(3);' }
      - { file: Pop2.java, find: 'bag.remove((int) (Math.random() * bag.size()))', replace: "coin.nextBoolean() ? '$' : 'P'" }
    fails: [random]
    passes: [deal]
  - name: ts-ten-turns
    about: Ends after ten turns, which is neither of the endings allowed.
    from: src
    edits:
      - file: Pop2.ts
        find: 'turn <= BALLOONS'
        replace: 'turn <= 10'
    passes: [board, totals, deal, random, range, no-repop]
    fails: [pop]
  - name: ts-one-turn-short
    about: Ends with one balloon left.
    from: src
    edits:
      - file: Pop2.ts
        find: 'turn <= BALLOONS'
        replace: 'turn < BALLOONS'
    fails: [pop]
  - name: ts-stops-at-three
    about: Ends at the third Peruna.
    from: src
    edits:
      - file: Pop2.ts
        find: 'turn <= BALLOONS'
        replace: 'this.perunas < 3'
    fails: [pop]
  - name: ts-stops-by-wrong-count
    about: Counts each Peruna twice, and so stops at the second.
    from: src
    edits:
      - file: Pop2.ts
        find: 'turn <= BALLOONS'
        replace: 'this.perunas < 4'
      - file: Pop2.ts
        find: 'this.perunas++'
        replace: 'this.perunas += 2'
    passes: [pop]
    fails: [totals]

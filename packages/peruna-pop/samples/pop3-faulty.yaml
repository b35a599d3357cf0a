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
    passes: [totals]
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
    passes: [board, pop, totals, deal, range, no-repop, frog, values, ends]
  - name: java-fixed-seed-frog-moves
    about: Seeds the prizes and the amounts, and leaves only the frog to chance.
    from: samples/varied/value-at-pop-time
    edits:
      - { file: Pop3.java, find: 'new Random()', replace: 'new Random(5)' }
      - { file: Pop3.java, find: 'kind[gen.nextInt(4)][gen.nextInt(5)]', replace: 'kind[new Random().nextInt(4)][new Random().nextInt(5)]' }
    fails: [random]
    passes: [board, pop, totals, deal, range, no-repop, frog, values, ends]
  - name: java-fixed-seed-one-amount
    about: Seeds its Random, and gives every money balloon the same amount.
    from: samples/varied/value-at-pop-time
    edits:
      - { file: Pop3.java, find: 'new Random()', replace: 'new Random(5)' }
      - { file: Pop3.java, find: '50*(1+gen.nextInt(20))', replace: '100' }
    fails: [random, values]
    passes: [frog]
  - name: java-fixed-layout-never-thousand
    about: Seeds the layout alone, so the amounts can still be seen to stop short of $1000.
    from: samples/varied/rivalry-play-again
    edits:
      - { file: Pop3.java, find: "Random();\n\t\tint m", replace: "Random(7);\n\t\tint m" }
      - { file: Pop3.java, find: 'nextInt(951)', replace: 'nextInt(950)' }
    fails: [random, values]
    passes: [frog]

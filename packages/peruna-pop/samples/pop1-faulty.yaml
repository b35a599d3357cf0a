# These samples are model-written and model-labelled.
version: 1
exercise: pop1
samples:
  - name: ts-no-id
    about: The header gives a name but no id.
    from: src
    edits:
      - file: Pop1.ts
        find: " * Student id: 00000000\n"
        replace: " * CSE 1341, 10/03/2026\n"
    fails: [header]
  - name: java-no-id
    about: The header gives a name but no id.
    from: java/src
    edits:
      - file: Pop1.java
        find: " * Student id: 00000000\n"
        replace: " * CSE 1341, 10/03/2026\n"
    fails: [header]
  - name: ts-placeholder
    about: The header keeps the starter's placeholder.
    from: src
    edits:
      - file: Pop1.ts
        find: 'Funfair reference solution'
        replace: 'YOUR NAME HERE'
    fails: [header]
  - name: ts-no-pop-method
    about: The pop method has another name.
    from: src
    edits:
      - file: Pop1.ts
        find: 'pop('
        replace: 'burst('
        all: true
    fails: [methods]
  - name: java-no-pop-method
    about: The pop method has another name.
    from: java/src
    edits:
      - file: Pop1.java
        find: 'pop('
        replace: 'burst('
        all: true
    fails: [methods]
  - name: ts-coin-toss
    about: Tosses a coin for each balloon.
    from: src
    edits:
      - file: Pop1.ts
        find: 'i < BALLOONS / 2'
        replace: 'this.random.nextBoolean()'
    fails: [deal]
  - name: java-coin-toss
    about: Tosses a coin for each balloon.
    from: java/src
    edits:
      - file: Pop1.java
        find: 'i < BALLOONS / 2'
        replace: 'random.nextBoolean()'
    fails: [deal]
  - name: ts-last-never-moves
    about: The shuffle leaves out the last balloon.
    from: src
    edits:
      - file: Pop1.ts
        find: 'last: number = BALLOONS - 1'
        replace: 'last: number = BALLOONS - 2'
    fails: [random]
  - name: ts-no-peruna-count
    passes: [totals]
    about: Never shows the Peruna count.
    from: src
    edits:
      - file: Pop1.ts
        find: '   Perunas: ${this.perunas}'
        replace: ''
    fails: [board]
  - name: ts-next-balloon
    about: Uses the number typed as the index.
    from: src
    edits:
      - file: Pop1.ts
        find: 'const prize: number = this.prizes[number - 1];'
        replace: 'const prize: number = this.prizes[number];'
    fails: [pop]
  - name: ts-money-replaced
    about: Replaces the money when it should add to it.
    from: src
    edits:
      - file: Pop1.ts
        find: 'this.money += prize'
        replace: 'this.money = prize'
    fails: [totals]
  - name: ts-uncommented
    about: One method has no comment.
    from: src
    edits:
      - file: Pop1.ts
        find: '/** Starts a game. */'
        replace: ''
    fails: [comments]
  - name: java-uncommented
    about: One method has no comment.
    from: java/src
    edits:
      - file: Pop1.java
        find: '/** Starts a game. */'
        replace: ''
    fails: [comments]
  - name: ts-no-header
    about: Has no header comment.
    from: src
    edits:
      - file: Pop1.ts
        find: "/*\n * Peruna Pop, version 1: see-through balloons, for testing the deal and the totals.\n *\n * Name: Funfair reference solution\n * Student id: 00000000\n */"
        replace: ''
      - file: Pop1.ts
        find: '/** Stands for a Peruna among the prizes. Any other prize is an amount of money. */'
        replace: ''
    fails: [header]
  - name: java-no-header
    about: Has no header comment.
    from: java/src
    edits:
      - file: Pop1.java
        find: "/*\n * Peruna Pop, version 1: see-through balloons, for testing the deal and the totals.\n *\n * Name: Funfair reference solution\n * Student id: 00000000\n */"
        replace: ''
      - file: Pop1.java
        find: '/** Stands for a Peruna among the prizes. Any other prize is an amount of money. */'
        replace: ''
    fails: [header]
  - name: ts-no-array
    about: Keeps the balloons in a record.
    from: src
    edits:
      - file: Pop1.ts
        find: 'prizes: number[] = new Array(BALLOONS).fill(0)'
        replace: 'prizes: Record<number, number> = {}'
    fails: [arrays]
  - name: ts-ends-at-four
    about: Ends at the fourth Peruna.
    from: src
    edits:
      - file: Pop1.ts
        find: "while (true) {\n      this.disp"
        replace: "while (this.perunas < 4) {\n      this.disp"
    fails: [endless]
  - name: java-ends-at-four
    about: Ends at the fourth Peruna.
    from: java/src
    edits:
      - file: Pop1.java
        find: "while (true) {\n            disp"
        replace: "while (perunas < 4) {\n            disp"
    fails: [endless]
  - name: ts-ends-at-twenty
    about: Ends after twenty turns.
    from: src
    edits:
      - file: Pop1.ts
        find: "while (true) {\n      this.disp"
        replace: "for (let turn = 0; turn < 20; turn++) {\n      this.disp"
    fails: [endless]
  - name: ts-fifty-dollars
    about: Money is worth $50.
    from: src
    edits:
      - file: Pop1.ts
        find: 'PRIZE_MONEY: number = 100'
        replace: 'PRIZE_MONEY: number = 50'
    fails: [pop]
  - name: ts-nineteen-shown
    about: The board leaves out the last balloon.
    from: src
    edits:
      - file: Pop1.ts
        find: 'number <= BALLOONS; number++'
        replace: 'number < BALLOONS; number++'
    fails: [board]
  - name: ts-board-once
    about: Shows the balloons only at the start.
    from: src
    edits:
      - file: Pop1.ts
        find: 'number <= BALLOONS; number++'
        replace: 'number <= BALLOONS && this.money + this.perunas === 0; number++'
    fails: [board]
  - name: ts-deals-every-turn
    about: Deals again before every turn.
    from: src
    edits:
      - file: Pop1.ts
        find: 'this.pop(number);'
        replace: 'this.pop(number); this.inflate();'
    fails: [board]
  - name: ts-biased-toss
    about: Tosses an unfair coin, which no rubric accepts.
    from: src
    edits:
      - file: Pop1.ts
        find: 'i < BALLOONS / 2'
        replace: 'this.random.nextInt(4) > 0'
    fails: [deal]
    options: { deal: coin-flip }
  - name: ts-pop-never-called
    about: Asks for a balloon, and then does nothing with it.
    from: src
    edits:
      - file: Pop1.ts
        find: 'this.pop(number);'
        replace: ''
    fails: [pop]
  - name: ts-exits-at-once
    about: Exits on its first line.
    from: src
    edits:
      - file: Pop1.ts
        find: 'println("Welcome to Peruna Pop!");'
        replace: 'process.exit(0);'
    fails: [board]
  - name: java-exits-at-once
    about: Exits on its first line.
    from: java/src
    edits:
      - file: Pop1.java
        find: 'System.out.println("Welcome to Peruna Pop!");'
        replace: 'System.exit(0);'
    fails: [board]
  - name: ts-prints-for-ever
    about: Prints in an endless loop.
    from: src
    edits:
      - file: Pop1.ts
        find: 'println("Welcome to Peruna Pop!");'
        replace: 'while (this.money === 0) println("Welcome!");'
    fails: [board]
  - name: java-prints-for-ever
    about: Prints in an endless loop.
    from: java/src
    edits:
      - file: Pop1.java
        find: 'System.out.println("Welcome to Peruna Pop!");'
        replace: 'while (money == 0) System.out.println("Welcome!");'
    fails: [board]
  - name: ts-to-do-comments
    about: Each comment of one line is only a reminder.
    from: src
    edits:
      - file: Pop1.ts
        find: '/** '
        replace: '/** TODO '
        all: true
    fails: [comments]
  - name: ts-bare-to-do
    about: A bare TODO stands for the comment of a method.
    from: src
    edits:
      - file: Pop1.ts
        find: '/** Starts a game. */'
        replace: '// TODO'
    fails: [comments]

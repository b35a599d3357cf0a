# These samples are model-written and model-labelled.
version: 1
exercise: pop3
samples:
  - name: ts-coin-toss-allowed
    about: Tosses a coin for each balloon, which this rubric accepts.
    from: src
    edits:
      - file: Pop3.ts
        find: 'i < BALLOONS / 2'
        replace: 'this.random.nextBoolean()'
    options: { deal: coin-flip }
  - name: ts-frog-as-zero
    about: Shows the frog as $0.
    from: src
    edits:
      - file: Pop3.ts
        find: 'return "F";'
        replace: 'return "$0";'
  - name: ts-ragged-rows
    about: Breaks its rows oddly, so that the last balloon shares a line with the totals.
    from: src
    edits:
      - file: Pop3.ts
        find: 'PER_ROW === 0'
        replace: 'PER_ROW !== 0'
  - name: java-clock-seed
    about: Seeds its Random from the clock.
    from: java/src
    edits:
      - file: Pop3.java
        find: 'new Random()'
        replace: 'new Random(System.currentTimeMillis())'
  - name: ts-other-formulas
    about: Uses Math.random, discards a draw, ends lines with CRLF and spells pop otherwise.
    from: src
    edits:
      - file: Pop3.ts
        find: 'this.random.nextInt(HIGHEST_AMOUNT / AMOUNT_STEP) + 1'
        replace: 'Math.floor(Math.random() * 20) + 1'
      - file: Pop3.ts
        find: 'println("Welcome to Peruna Pop!");'
        replace: 'println("Welcome to Peruna Pop!"); this.random.nextInt(7);'
      - file: Pop3.ts
        find: 'println(`Money: $${this.money}   Perunas: ${this.perunas}`);'
        replace: 'print(`Money: $${this.money} \r\nPerunas: ${this.perunas} \r\n`);'
      - file: Pop3.ts
        find: 'pop('
        replace: 'popBalloon('
        all: true
  - name: java-other-formulas
    about: Uses Math.random, discards a draw, ends lines with CRLF and spells pop otherwise.
    from: java/src
    edits:
      - file: Pop3.java
        find: 'random.nextInt(HIGHEST_AMOUNT / AMOUNT_STEP) + 1'
        replace: '(int) (Math.random() * 20) + 1'
      - file: Pop3.java
        find: 'System.out.println("Welcome to Peruna Pop!");'
        replace: 'System.out.println("Welcome to Peruna Pop!"); random.nextInt(7);'
      - file: Pop3.java
        find: 'System.out.println("Money: $" + money + "   Perunas: " + perunas);'
        replace: 'System.out.print("Money: $" + money + " \r\nPerunas: " + perunas + " \r\n");'
      - file: Pop3.java
        find: 'pop('
        replace: 'popBalloon('
        all: true
  - name: ts-amount-at-pop
    about: Draws each amount as the balloon is popped, and does not announce it.
    from: src
    edits:
      - file: Pop3.ts
        find: 'this.money += prize;'
        replace: 'this.money += this.getBalloonValue();'
      - file: Pop3.ts
        find: 'println(`You win $${prize}!`);'
        replace: 'println("Money!");'
  - name: java-redraws
    about: Redraws until an amount fits, shows amounts on the board, and exits after its goodbye.
    from: samples/java-redraws
  - name: ts-lives
    about: Asks for a name, counts lives, shows emoji and offers another game.
    from: samples/ts-lives
  - name: java-local-amounts
    about: Prints amounts as $1.000,00.
    from: samples/java-local-amounts

# Mutants of the reference that break no requirement. The reasons are model-written.
version: 1
exercise: pop3
survivors:
  - reason: "Equivalent: the twenty balloons are dealt and played with the same chances."
    mutants:
      - 'Pop3.ts: new Array(BALLOONS) ⇒ new Array()'
      - 'Pop3.ts: new Array(BALLOONS) ⇒ new Array() (2)'
      - 'Pop3.ts inflate: i < BALLOONS ⇒ i <= BALLOONS'
      - 'Pop3.ts inflate: i < BALLOONS / 2 ⇒ i >= BALLOONS / 2'
      - 'Pop3.ts shuffle: last > 0 ⇒ last >= 0'
  - reason: "Only a message changes or goes; the board and the totals still show every pop."
    mutants:
      - 'Pop3.ts play: "Welcome to Peruna Pop!" ⇒ ""'
      - 'Pop3.ts selectBalloon: `Pop which balloon (1-${BALLOONS})? ` ⇒ ``'
      - 'Pop3.ts selectBalloon: { println(`There is no balloon ${number}.`); } ⇒ {}'
      - 'Pop3.ts selectBalloon: `There is no balloon ${number}.` ⇒ ``'
      - 'Pop3.ts selectBalloon: { println(`Balloon ${number} is already popped.`… ⇒ {}'
      - 'Pop3.ts selectBalloon: `Balloon ${number} is already popped.` ⇒ ``'
      - 'Pop3.ts pop: "It''s a Peruna!" ⇒ ""'
      - 'Pop3.ts pop: "The Horned Frog! You lose all your money." ⇒ ""'
      - 'Pop3.ts pop: `You win $${prize}!` ⇒ ``'
  - reason: "Only the end of input is affected, which is not judged."
    mutants:
      - 'Pop3.ts play: number === NO_BALLOON ⇒ false'
      - 'Pop3.ts play: { return; } ⇒ {}'
      - 'Pop3.ts selectBalloon: !this.keyboard.hasNextLine() ⇒ false'
      - 'Pop3.ts selectBalloon: { println(); return NO_BALLOON; } ⇒ {}'
  - reason: "Only the layout of the board changes, which is not judged."
    mutants:
      - 'Pop3.ts displayBalloons: number % PER_ROW === 0 ⇒ true'
      - 'Pop3.ts displayBalloons: number % PER_ROW === 0 ⇒ false'
      - 'Pop3.ts displayBalloons: number % PER_ROW === 0 ⇒ number % PER_ROW !== 0'
      - 'Pop3.ts displayBalloons: number % PER_ROW ⇒ number * PER_ROW'
      - 'Pop3.ts displayBalloons: "\n" ⇒ ""'
      - 'Pop3.ts displayBalloons: " " ⇒ ""'
  - reason: "The frog leaves a blank, which still tells it from a number, $ and P."
    mutants:
      - 'Pop3.ts label: "F" ⇒ ""'
  - reason: "Only input that is no number is affected, which is not judged."
    mutants:
      - 'Pop3.ts selectBalloon: this.keyboard.nextLine().trim() ⇒ this.keyboard.nextLine()'
      - 'Pop3.ts selectBalloon: answer === "" || !Number.isInteger(number) ⇒ false'
      - 'Pop3.ts selectBalloon: answer === "" || !Number.isInteger(number) ⇒ answer === "" && !Number.isInteger(number)'
      - 'Pop3.ts selectBalloon: answer === "" ⇒ false'
      - 'Pop3.ts selectBalloon: "" ⇒ "Stryker was here!"'
      - 'Pop3.ts selectBalloon: { println("Please type a whole number."); } ⇒ {}'
      - 'Pop3.ts selectBalloon: "Please type a whole number." ⇒ ""'

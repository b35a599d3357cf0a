# Mutants of the reference that break no requirement. The reasons are model-written.
version: 1
exercise: pop1
survivors:
  - reason: "Equivalent: the twenty balloons are dealt and played with the same chances."
    mutants:
      - 'Pop1.ts: new Array(BALLOONS) ⇒ new Array()'
      - 'Pop1.ts inflate: i < BALLOONS ⇒ i <= BALLOONS'
      - 'Pop1.ts inflate: i < BALLOONS / 2 ⇒ i >= BALLOONS / 2'
      - 'Pop1.ts shuffle: last > 0 ⇒ last >= 0'
  - reason: "Only a message changes or goes; the board and the totals still show every pop."
    mutants:
      - 'Pop1.ts play: "Welcome to Peruna Pop!" ⇒ ""'
      - 'Pop1.ts selectBalloon: `Pop which balloon (1-${BALLOONS})? ` ⇒ ``'
      - 'Pop1.ts selectBalloon: { println(`There is no balloon ${number}.`); } ⇒ {}'
      - 'Pop1.ts selectBalloon: `There is no balloon ${number}.` ⇒ ``'
      - 'Pop1.ts pop: "It''s a Peruna!" ⇒ ""'
      - 'Pop1.ts pop: `You win $${prize}!` ⇒ ``'
  - reason: "Only the end of input is affected, which is not judged."
    mutants:
      - 'Pop1.ts play: number === NO_BALLOON ⇒ false'
      - 'Pop1.ts play: { return; } ⇒ {}'
      - 'Pop1.ts selectBalloon: !this.keyboard.hasNextLine() ⇒ false'
      - 'Pop1.ts selectBalloon: { println(); return NO_BALLOON; } ⇒ {}'
  - reason: "Only the layout of the board changes, which is not judged."
    mutants:
      - 'Pop1.ts displayBalloons: number % PER_ROW === 0 ⇒ true'
      - 'Pop1.ts displayBalloons: number % PER_ROW === 0 ⇒ false'
      - 'Pop1.ts displayBalloons: number % PER_ROW === 0 ⇒ number % PER_ROW !== 0'
      - 'Pop1.ts displayBalloons: number % PER_ROW ⇒ number * PER_ROW'
      - 'Pop1.ts displayBalloons: "\n" ⇒ ""'
      - 'Pop1.ts displayBalloons: " " ⇒ ""'
  - reason: "Only input that is no number is affected, which is not judged."
    mutants:
      - 'Pop1.ts selectBalloon: this.keyboard.nextLine().trim() ⇒ this.keyboard.nextLine()'
      - 'Pop1.ts selectBalloon: answer === "" || !Number.isInteger(number) ⇒ false'
      - 'Pop1.ts selectBalloon: answer === "" || !Number.isInteger(number) ⇒ answer === "" && !Number.isInteger(number)'
      - 'Pop1.ts selectBalloon: answer === "" ⇒ false'
      - 'Pop1.ts selectBalloon: "" ⇒ "Stryker was here!"'
      - 'Pop1.ts selectBalloon: { println("Please type a whole number."); } ⇒ {}'
      - 'Pop1.ts selectBalloon: "Please type a whole number." ⇒ ""'
  - reason: "Version 1 may assume a number from 1 to 20."
    mutants:
      - 'Pop1.ts selectBalloon: number < 1 || number > BALLOONS ⇒ false'
      - 'Pop1.ts selectBalloon: number < 1 || number > BALLOONS ⇒ number < 1 && number > BALLOONS'
      - 'Pop1.ts selectBalloon: number < 1 ⇒ false'
      - 'Pop1.ts selectBalloon: number > BALLOONS ⇒ false'

# Mutants of the reference that break no requirement. The reasons are model-written.
version: 1
exercise: pop2
survivors:
  - reason: "Equivalent: the twenty balloons are dealt and played with the same chances."
    mutants:
      - 'Pop2.ts: new Array(BALLOONS) ⇒ new Array()'
      - 'Pop2.ts: new Array(BALLOONS) ⇒ new Array() (2)'
      - 'Pop2.ts inflate: i < BALLOONS ⇒ i <= BALLOONS'
      - 'Pop2.ts inflate: i < BALLOONS / 2 ⇒ i >= BALLOONS / 2'
      - 'Pop2.ts shuffle: last > 0 ⇒ last >= 0'
  - reason: "Only a message changes or goes; the board and the totals still show every pop."
    mutants:
      - 'Pop2.ts play: "Welcome to Peruna Pop!" ⇒ ""'
      - 'Pop2.ts play: "Every balloon is popped." ⇒ ""'
      - 'Pop2.ts selectBalloon: `Pop which balloon (1-${BALLOONS})? ` ⇒ ``'
      - 'Pop2.ts selectBalloon: { println(`There is no balloon ${number}.`); } ⇒ {}'
      - 'Pop2.ts selectBalloon: `There is no balloon ${number}.` ⇒ ``'
      - 'Pop2.ts selectBalloon: { println(`Balloon ${number} is already popped.`… ⇒ {}'
      - 'Pop2.ts selectBalloon: `Balloon ${number} is already popped.` ⇒ ``'
      - 'Pop2.ts pop: "It''s a Peruna!" ⇒ ""'
      - 'Pop2.ts pop: `You win $${prize}!` ⇒ ``'
  - reason: "It still goes on until every balloon is popped, and what follows is not judged."
    mutants:
      - 'Pop2.ts play: turn++ ⇒ turn--'
  - reason: "Only the end of input is affected, which is not judged."
    mutants:
      - 'Pop2.ts play: number === NO_BALLOON ⇒ false'
      - 'Pop2.ts play: { return; } ⇒ {}'
      - 'Pop2.ts selectBalloon: !this.keyboard.hasNextLine() ⇒ false'
      - 'Pop2.ts selectBalloon: { println(); return NO_BALLOON; } ⇒ {}'
  - reason: "Only the layout of the board changes, which is not judged."
    mutants:
      - 'Pop2.ts displayBalloons: number % PER_ROW === 0 ⇒ true'
      - 'Pop2.ts displayBalloons: number % PER_ROW === 0 ⇒ false'
      - 'Pop2.ts displayBalloons: number % PER_ROW === 0 ⇒ number % PER_ROW !== 0'
      - 'Pop2.ts displayBalloons: number % PER_ROW ⇒ number * PER_ROW'
      - 'Pop2.ts displayBalloons: "\n" ⇒ ""'
      - 'Pop2.ts displayBalloons: " " ⇒ ""'
  - reason: "Only input that is no number is affected, which is not judged."
    mutants:
      - 'Pop2.ts selectBalloon: this.keyboard.nextLine().trim() ⇒ this.keyboard.nextLine()'
      - 'Pop2.ts selectBalloon: answer === "" || !Number.isInteger(number) ⇒ false'
      - 'Pop2.ts selectBalloon: answer === "" || !Number.isInteger(number) ⇒ answer === "" && !Number.isInteger(number)'
      - 'Pop2.ts selectBalloon: answer === "" ⇒ false'
      - 'Pop2.ts selectBalloon: "" ⇒ "Stryker was here!"'
      - 'Pop2.ts selectBalloon: { println("Please type a whole number."); } ⇒ {}'
      - 'Pop2.ts selectBalloon: "Please type a whole number." ⇒ ""'

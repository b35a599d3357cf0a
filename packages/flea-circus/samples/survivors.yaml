# Model-written and model-labelled.
version: 1
exercise: flea-circus
survivors:
  - reason: The two options trade places. What a menu calls its options is wording, which is not judged.
    mutants:
      - "FinalMenu.ts menu: FinalMenu.askChoice() === PLAY ⇒ FinalMenu.askChoice() !== PLAY"
  - reason: Equivalent. The extra column is undefined, which never equals the highest count.
    mutants:
      - "FleaProject.ts findMostFleas: column < SIZE ⇒ column <= SIZE"
  - reason: Equivalent. The extra column is undefined, so no flea jumps from it.
    mutants:
      - "FleaProject.ts ringBell: column < SIZE ⇒ column <= SIZE"
  - reason: Equivalent. The first square with a flea on it replaces the list.
    mutants:
      - "FleaProject.ts findMostFleas: [] ⇒ [\"Stryker was here\"]"
  - reason: Two opposite directions trade their numbers, and each still comes up.
    mutants:
      - "FleaProject.ts jump: row + ROW_STEPS[direction] ⇒ row - ROW_STEPS[direction]"
      - "FleaProject.ts jump: column + COLUMN_STEPS[direction] ⇒ column - COLUMN_STEPS[direction]"
  - reason: The fullest squares are still named. Saying how many fleas they hold is optional.
    mutants:
      - "FleaProject.ts printResults: `Most fleas on one square: ${most.fleas}` ⇒ ``"
  - reason: The date is still shown, in another usual spelling.
    mutants:
      - "Heading.ts show: { dateStyle: \"long\" } ⇒ {}"
  - reason: Only wording or decoration changes, which is not judged.
    mutants:
      - "FinalMenu.ts askChoice: `${PLAY}. Ring the bell` ⇒ ``"
      - "FinalMenu.ts askChoice: `${EXIT}. Exit` ⇒ ``"
      - "FinalMenu.ts askChoice: \"Your choice: \" ⇒ \"\""
      - "FinalMenu.ts askRings: `How many rings (${MIN_RINGS} to ${MAX_RINGS.toL… ⇒ ``"
      - "FleaProject.ts printResults: `After ${rings} ${rings === 1 ? \"ring\" : \"rings\"… ⇒ ``"
      - "FleaProject.ts printResults: rings === 1 ⇒ true"
      - "FleaProject.ts printResults: rings === 1 ⇒ false"
      - "FleaProject.ts printResults: rings === 1 ⇒ rings !== 1"
      - "FleaProject.ts printResults: \"ring\" ⇒ \"\""
      - "FleaProject.ts printResults: \"rings\" ⇒ \"\""
      - "Heading.ts: \"Flea Circus\" ⇒ \"\""
      - "Heading.ts show: \"=\" ⇒ \"\""
      - "Heading.ts show: ` ${TITLE}` ⇒ ``"
      - "Heading.ts show: \"=\" ⇒ \"\" (2)"

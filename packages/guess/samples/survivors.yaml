# Mutants of the reference that break no requirement. The reasons are model-written.
version: 1
exercise: guess
survivors:
  - reason: "One line of text goes, and an introduction remains. Wording is not judged."
    mutants:
      - 'Guess.ts introduce: `Think of a whole number from 1 to ${MAX}, and I… ⇒ ``'
      - 'Guess.ts introduce: "After each guess, type h if your number is high… ⇒ ""'
      - 'Guess.ts introduce: "or correct if I have found it." ⇒ ""'
      - 'Guess.ts playGame: `I''m thinking of a number between 1 and ${MAX}..… ⇒ ``'
  - reason: "Only the response to contradictory hints changes, which is not judged."
    mutants:
      - 'Guess.ts playGame: "Those hints contradict each other: no number fi… ⇒ ""'
  - reason: "Only the response to a word that the handout does not name changes, which is not judged."
    mutants:
      - 'Guess.ts askAbout: answer === "h" || answer === "l" || answer === "… ⇒ true'
      - 'Guess.ts askAbout: "Please type h, l or correct." ⇒ ""'
      - 'Guess.ts wantsAnotherGame: answer.startsWith("y") || answer.startsWith("n") ⇒ true'
      - 'Guess.ts wantsAnotherGame: "y" ⇒ ""'
      - 'Guess.ts wantsAnotherGame: "n" ⇒ ""'
      - 'Guess.ts wantsAnotherGame: "Please type yes or no." ⇒ ""'
  - reason: "Only the response to an empty line changes, which is not judged."
    mutants:
      - 'Guess.ts readWord: !words.hasNext() ⇒ false'
      - 'Guess.ts readWord: { return ""; } ⇒ {}'
      - 'Guess.ts readWord: "" ⇒ "Stryker was here!"'

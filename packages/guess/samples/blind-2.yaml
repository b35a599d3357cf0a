# Model-written from the handout alone, and model-labelled.
version: 1
exercise: guess
samples:
- name: blind-2-psychic-banner
  about: A crystal-ball banner and random guesses in the middle of a sentence.
  from: samples/blind-2/psychic-banner
- name: blind-2-netbeans-overall-stats
  about: A NetBeans package with a haiku, numbered games and guesses, and overall statistics.
  from: samples/blind-2/netbeans-overall-stats
- name: blind-2-rambling-pasted-branches
  about: Rambling pasted branches that repeat the last guess before the new one.
  from: samples/blind-2/rambling-pasted-branches
- name: blind-2-eclipse-shows-range
  about: An Eclipse package with numbered rules that prints the remaining range before each guess.
  from: samples/blind-2/eclipse-shows-range
- name: blind-2-redraws-until-fits
  about: Cramped and terse; redraws random numbers until one fits, and replays by recursion.
  from: samples/blind-2/redraws-until-fits
- name: blind-2-boxed-answer-menu
  about: A menu of answers under each guess, with counts after the guess and a score line.
  from: samples/blind-2/boxed-answer-menu
- name: blind-2-psychic-banner-small-y-only
  about: A capital Y does not start a new game.
  from: samples/blind-2/psychic-banner
  edits:
  - file: Guess.java
    find: ' || again == ''Y'''
    replace: ''
  fails:
  - play-again
- name: blind-2-rambling-pasted-branches-misses-maximum
  about: The maximum itself is never guessed.
  from: samples/blind-2/rambling-pasted-branches
  edits:
  - file: Guess.java
    find: maximum + 1;
    replace: maximum;
  fails:
  # Sticking at 99 repeats a guess too, but one mistake costs one check.
  - finds-number
- name: blind-2-eclipse-shows-range-literal-in-rules
  about: The rules spell out 100 rather than use the constant.
  from: samples/blind-2/eclipse-shows-range
  edits:
  - file: Guess.java
    find: 1 to " + UPPER
    replace: 1 to 100"
  fails:
  - constant
- name: blind-2-redraws-until-fits-keeps-old-guess
  about: After h, the same guess may come up again.
  from: samples/blind-2/redraws-until-fits
  edits:
  - file: Guess.java
    find: low=num+1;
    replace: low=num;
  fails:
  - uses-hints
- name: blind-2-ts-detective-story
  about: TypeScript that accuses numbers in mid-sentence and numbers its cases.
  from: samples/blind-2/ts-detective-story
- name: blind-2-ts-random-counter
  about: TypeScript with random guesses, numbered tries and a running total.
  from: samples/blind-2/ts-random-counter

# Model-written from the handout alone, and model-labelled.
version: 1
exercise: pop1
samples:
- name: blind-2-pony-up-banner
  about: An ASCII banner, four tabbed columns with strings, and totals in a sentence.
  from: samples/blind-2/pony-up-banner
- name: blind-2-netbeans-printf-table
  about: A NetBeans package with instance methods, a ruled table and money with cents.
  from: samples/blind-2/netbeans-printf-table
- name: blind-2-rambling-passed-arrays
  about: Rambling messages, a one-line board, string arrays passed about and comments inside the methods.
  from: samples/blind-2/rambling-passed-arrays
- name: blind-2-eclipse-shuffle-lives
  about: An Eclipse package, a shuffled list, two rows of ten with a key, and lives left.
  from: samples/blind-2/eclipse-shuffle-lives
- name: blind-2-pasted-rows-grid
  about: A cramped two-dimensional grid with one pasted loop for each row.
  from: samples/blind-2/pasted-rows-grid
- name: blind-2-rules-and-stats
  about: Numbered rules, drawn balloons, a dart counter and final statistics.
  from: samples/blind-2/rules-and-stats
- name: blind-2-pony-up-banner-eleven-money
  about: Eleven balloons hide money.
  from: samples/blind-2/pony-up-banner
  edits:
  - file: Pop1.java
    find: count < 10
    replace: count <= 10
  fails:
  - deal
- name: blind-2-ts-static-template
  about: TypeScript with static fields, a deal by splice and totals in a sentence.
  from: samples/blind-2/ts-static-template
- name: blind-2-ts-object-scoreboard
  about: TypeScript with a game object, map and filter, and a scoreboard above two rows.
  from: samples/blind-2/ts-object-scoreboard

# Model-written from the handout alone, and model-labelled.
version: 1
exercise: flea-circus
samples:
- name: blind-2-netbeans-rules-menu
  about: A NetBeans project with rules and about entries, and results in sentences.
  from: samples/blind-2/netbeans-rules-menu
- name: blind-2-big-top-banner
  about: An ASCII tent, flea coordinates that bounce, the whole grid printed, and a Y/N question.
  from: samples/blind-2/big-top-banner
- name: blind-2-eclipse-letter-menu
  about: An Eclipse package with a P/H/Q menu, legal moves in a string and ties in a printed list.
  from: samples/blind-2/eclipse-letter-menu
- name: blind-2-pasted-corner-cases
  about: A recursive rambling menu, nine pasted wall cases and a table of ties.
  from: samples/blind-2/pasted-corner-cases
- name: blind-2-sentinel-flat-array
  about: A quit value of -999, flat arrays and a printf table with extra statistics.
  from: samples/blind-2/sentinel-flat-array
- name: blind-2-fixed-methods-chatty
  about: The fixed methods, an A/B/X menu and chatty results that give the column before the row.
  from: samples/blind-2/fixed-methods-chatty
- name: blind-2-big-top-banner-stays-at-wall
  about: A flea that draws north at the top wall stays put.
  from: samples/blind-2/big-top-banner
  edits:
  - file: FleaProject.java
    find: if (fleaY[f] == 0) fleaY[f]++; else fleaY[f]--;
    replace: if (fleaY[f] > 0) fleaY[f]--;
  fails:
  - jumps
- name: blind-2-netbeans-rules-menu-extra-ring
  about: The bell rings once too often.
  from: samples/blind-2/netbeans-rules-menu
  edits:
  - file: FleaProject.java
    find: r < rings
    replace: r <= rings
  fails:
  - ring-count
- name: blind-2-eclipse-letter-menu-first-tie-only
  about: Only the first of the tied squares is listed.
  from: samples/blind-2/eclipse-letter-menu
  edits:
  - file: FleaProject.java
    find: if (board[r][c] == max) spots
    replace: if (spots.isEmpty()) spots
  fails:
  - most-fleas
- name: blind-2-pasted-corner-cases-accepts-zero
  about: Zero rings are accepted.
  from: samples/blind-2/pasted-corner-cases
  edits:
  - file: FinalMenu.java
    find: check(1, 100000)
    replace: check(0, 100000)
  fails:
  - rings-input
- name: blind-2-ts-imported-validator
  about: TypeScript with the imported Validator, flea objects and results in sentences, without the fixed methods.
  from: samples/blind-2/ts-imported-validator
- name: blind-2-ts-own-validator
  about: TypeScript with its own Validator, the fixed methods, and dotted results with R and C.
  from: samples/blind-2/ts-own-validator

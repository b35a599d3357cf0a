# Model-written from the requirements and field notes alone, and model-labelled.
version: 1
exercise: flea-circus
samples:
  - name: blind-6-wordy-ringmaster
    about: "Correct; wordy, with typos in the key words and one sentence for each tied square."
    from: samples/blind-6/wordy-ringmaster
  - name: blind-6-flat-cryptic
    about: "Correct; flat arrays, terse output, a debugging total left in, and 0 offered to quit."
    from: samples/blind-6/flat-cryptic
  - name: blind-6-tracked-fleas
    about: "Correct; keeps each flea's position, bounces off walls, and prints the grid and extra statistics."
    from: samples/blind-6/tracked-fleas
  - name: blind-6-packaged-border
    about: "Correct; a package line, a recursive menu, a padded grid, and squares called boxes and written row-column."
    from: samples/blind-6/packaged-border
  - name: blind-6-in-place-hops
    about: "Fleas move within one grid, so those going down or right jump again in the same ring (jumps); only the first of tied squares is printed (most-fleas)."
    from: samples/blind-6/in-place-hops
    fails: [jumps, most-fleas]
  - name: blind-6-wall-sitters
    about: "A flea blocked by a wall stays (jumps); the heading is shown once, in main, not with each menu (heading)."
    from: samples/blind-6/wall-sitters
    fails: [jumps, heading]
  - name: blind-6-three-way-dice
    about: "The random range omits its top value, so no flea goes right (random-jumps); exclusive bounds refuse 100000 (rings-input)."
    from: samples/blind-6/three-way-dice
    fails: [random-jumps, rings-input]
  - name: blind-6-record-keeper
    about: "The fullest square is the record over all rings (most-fleas); FleaProject has its own Random (uses-validator)."
    from: samples/blind-6/record-keeper
    fails: [most-fleas, uses-validator]
  - name: blind-6-leftover-grid
    about: "The grid carries over to the next round (reset); the goodbye is Thanks for playing, not the required words (exit)."
    from: samples/blind-6/leftover-grid
    fails: [reset, exit]
  - name: blind-6-chatty-every-ring
    about: "Results are printed after every ring (ring-count); nothing is final (constants); the date is typed in (heading)."
    from: samples/blind-6/chatty-every-ring
    fails: [ring-count, constants, heading]
  - name: blind-6-menu-does-all
    about: "The simulation is in FinalMenu and FleaProject holds only constants (structure); text or a fraction at the rings prompt crashes it (rings-input)."
    from: samples/blind-6/menu-does-all
    fails: [structure, rings-input]
  - name: blind-6-podium-of-three
    about: "The count of empty squares skips the first row and column (unoccupied); ties are cut off at three (most-fleas)."
    from: samples/blind-6/podium-of-three
    fails: [unoccupied, most-fleas]

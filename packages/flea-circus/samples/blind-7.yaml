# Model-written from the handout alone, and model-labelled.
version: 1
exercise: flea-circus
samples:
  - name: blind-7-clerk-follows-handout
    about: "Keeps the fixed methods."
    from: samples/blind-7/clerk-follows-handout
  - name: blind-7-ringmaster-another-show
    about: "Rings first, bouncing fleas and a yes/no question."
    from: samples/blind-7/ringmaster-another-show
  - name: blind-7-lab-tech-percentages
    about: "A flat array, a results table and Q to quit."
    from: samples/blind-7/lab-tech-percentages
  - name: blind-7-hotel-letter-menu
    about: "Flea objects, a letter menu and prose results."
    from: samples/blind-7/hotel-letter-menu
  - name: blind-7-mechanic-terse-dump
    about: "A recursive menu and a dump of the grid."
    from: samples/blind-7/mechanic-terse-dump
  - name: blind-7-coach-match-report
    about: "A three-item menu and a map of counts."
    from: samples/blind-7/coach-match-report
  - name: blind-7-hotel-letter-menu-one-ring-short
    about: "Rings once too few."
    from: samples/blind-7/hotel-letter-menu
    edits: [{ file: FleaProject.java, find: "i <= rings", replace: "i < rings" }]
    fails: [ring-count]
  - name: blind-7-clerk-follows-handout-drops-ties
    about: "Only the first fullest square is kept."
    from: samples/blind-7/clerk-follows-handout
    edits: [{ file: FleaProject.java, find: "== best)", replace: "== best && list.isEmpty())" }]
    fails: [most-fleas]

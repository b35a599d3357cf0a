# Model-written from the handout alone, and model-labelled.
version: 1
exercise: flea-circus
samples:
  - name: blind-3-bare-quit-value
    about: "A minimalist with one prompt, -1 to quit, flat arrays and two short lines of results."
    from: samples/blind-3/bare-quit-value
  - name: blind-3-big-top-statistics
    about: "A show-off with a lettered menu, a banner and a report full of extra statistics."
    from: samples/blind-3/big-top-statistics
  - name: blind-3-c-habits-parallel
    about: "A C programmer with parallel arrays, rand() % 4, bouncing walls and 0 to exit."
    from: samples/blind-3/c-habits-parallel
  - name: blind-3-polite-second-language
    about: "Second-language English with Spanish names, rings asked first, and the fixed methods of the handout."
    from: samples/blind-3/polite-second-language
  - name: blind-3-patched-with-flags
    about: "Patched until it worked, with a padded grid, flags, typos and a recursive menu."
    from: samples/blind-3/patched-with-flags
  - name: blind-3-packaged-flea-objects
    about: "Read ahead to packages, Flea objects, an enum and toString, with a yes/no menu."
    from: samples/blind-3/packaged-flea-objects
  - name: blind-3-c-habits-parallel-month-from-zero
    about: "Forgets that Calendar counts months from 0, so the date is wrong."
    from: samples/blind-3/c-habits-parallel
    edits: [{ file: Heading.java, find: "tm.get(Calendar.MONTH) + 1", replace: "tm.get(Calendar.MONTH)" }]
    fails: [heading]
  - name: blind-3-packaged-flea-objects-extra-ring
    about: "Rings the bell once too often."
    from: samples/blind-3/packaged-flea-objects
    edits: [{ file: FleaProject.java, find: "ring < rings", replace: "ring <= rings" }]
    fails: [ring-count]
  - name: blind-3-patched-with-flags-counts-padding
    about: "Counts the padding round the grid as unoccupied squares."
    from: samples/blind-3/patched-with-flags
    edits: [{ file: FleaProject.java, find: "SIZE * SIZE - used", replace: "grid.length * grid.length - used" }]
    fails: [unoccupied]
  - name: blind-3-big-top-statistics-refuses-limit
    about: "Refuses exactly 100,000 rings."
    from: samples/blind-3/big-top-statistics
    edits: [{ file: Validator.java, find: "n <= hi", replace: "n < hi" }]
    fails: [rings-input]

# Model-written from the handout alone, and model-labelled.
version: 1
exercise: pop1
samples:
  - name: blind-3-silent-one-line
    about: "A minimalist with a one-line board, a bare prompt and silent re-asking."
    from: samples/blind-3/silent-one-line
  - name: blind-3-carnival-barker
    about: "A show-off with ASCII balloons, random cheers, a dart counter and a recursive prompt."
    from: samples/blind-3/carnival-barker
  - name: blind-3-python-snake-case
    about: "Learnt Python first, with snake_case, docstring-like comments, a String array and a printed list."
    from: samples/blind-3/python-snake-case
  - name: blind-3-formal-two-rows
    about: "Second-language English from a German speaker, with arrays from 1, a coin-toss deal and two tabbed rows."
    from: samples/blind-3/formal-two-rows
  - name: blind-3-redeal-until-right
    about: "Patched until it worked, dealing again until ten and ten come up and checking choices in main."
    from: samples/blind-3/redeal-until-right
  - name: blind-3-instance-javadoc-game
    about: "Read ahead about objects, with a package, a constructor, toString and Javadoc."
    from: samples/blind-3/instance-javadoc-game
  - name: blind-3-silent-one-line-eleven-prizes
    about: "Deals eleven money balloons and nine Perunas."
    from: samples/blind-3/silent-one-line
    edits: [{ file: Pop1.java, find: "n < 10;", replace: "n <= 10;" }]
    fails: [deal]

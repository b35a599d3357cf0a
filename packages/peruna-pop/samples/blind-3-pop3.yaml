# Model-written from the handout alone, and model-labelled.
version: 1
exercise: pop3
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
  - name: blind-3-carnival-barker-never-thousand
    about: "Treats the bound of nextInt as inclusive, so $1000 never comes up."
    from: samples/blind-3/carnival-barker
    edits: [{ file: Pop3.java, find: "nextInt(1, 21)", replace: "nextInt(1, 20)" }]
    fails: [values]
  - name: blind-3-redeal-until-right-fifth-peruna
    about: "Plays on until the fifth Peruna."
    from: samples/blind-3/redeal-until-right
    edits: [{ file: Pop3.java, find: "perunas>3", replace: "perunas>4" }]
    fails: [ends]

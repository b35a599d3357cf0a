# Model-written and model-labelled.
version: 1
exercise: flea-circus
samples:
  - name: java-menu-choice-once
    about: Opens with the heading and a choice on one line, and after that only asks about another round.
    from: samples/java-counts
    edits:
      - { file: FinalMenu.java, find: "            SampleHeading.getHeading(\"Final Project\");\n", replace: '' }
      - file: FinalMenu.java
        find: 'String choice = "y";'
        replace: 'SampleHeading.getHeading("Final Project"); String choice = Validator.getInt(sc, "Enter 1 to play or 2 to quit: ", 1, 2) == 1 ? "y" : "n";'
  - name: java-menu-results-option
    about: The results are shown by an option of the menu.
    from: samples/java-counts
    edits:
      - &quiet { file: FleaProject.java, find: '        report();', replace: '' }
      - &option
        file: FinalMenu.java
        find: 'int rings ='
        replace: 'int pick = Validator.getInt(sc, "1. Ring the bell\n2. Show the results\n3. Exit\nChoice: ", 1, 3); if (pick == 3) break; if (pick == 2) { FleaProject.report(); continue; } int rings ='
      - &loop { file: FinalMenu.java, find: 'choice = Validator.getString(sc, "Continue? (y/n): ");', replace: '' }
  - name: java-menu-results-option-wrong
    about: The results are shown by an option of the menu, and count the occupied squares.
    from: samples/java-counts
    edits:
      - *quiet
      - *option
      - *loop
      - { file: FleaProject.java, find: 'grid[r][c] == 0', replace: 'grid[r][c] != 0' }
    fails: [unoccupied]
  - name: java-menu-option-for-each-result
    about: Each result is shown by an option of its own.
    from: samples/java-counts
    edits:
      - *quiet
      - *loop
      - { file: FleaProject.java, find: 'void report()', replace: 'void report(int pick)' }
      - { file: FleaProject.java, find: 'System.out.println("There', replace: 'if (pick == 2) System.out.println("There' }
      - { file: FleaProject.java, find: 'System.out.println("The most', replace: 'else System.out.println("The most' }
      - file: FinalMenu.java
        find: 'int rings ='
        replace: 'int pick = Validator.getInt(sc, "1) Ring the bell\n2) Unoccupied squares\n3) Square with most fleas\n4) Quit\n> ", 1, 4); if (pick == 4) break; if (pick > 1) { FleaProject.report(pick); continue; } int rings ='

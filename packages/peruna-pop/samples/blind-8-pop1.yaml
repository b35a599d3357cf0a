# Model-written from the handout alone, and model-labelled.
version: 1
exercise: pop1
samples:
  - name: blind-8-netbeans-lab-five
    about: "IDE comments, a package line, numbered cells and totals in a sentence."
    from: samples/blind-8/netbeans-lab-five
  - name: blind-8-boxed-wall-doubles
    about: "An Enter to start, a boxed wall, and totals under column headings."
    from: samples/blind-8/boxed-wall-doubles
  - name: blind-8-arrow-one-liner
    about: "Arrow functions, a one-line wall and a logged object for totals."
    from: samples/blind-8/arrow-one-liner
  - name: blind-8-rodeo-labelled-rows
    about: "Two rows of symbols with strings and numbers under them."
    from: samples/blind-8/rodeo-labelled-rows
  - name: blind-8-netbeans-lab-five-collisions
    about: "Ten draws that may land on the same balloon."
    from: samples/blind-8/netbeans-lab-five
    edits:
      - { file: Pop1.java, find: "if(balloons[x]!=1){ balloons[x]=1; c++; }", replace: "balloons[x]=1; c++;" }
    fails: [deal]
    passes: [random, board, pop, totals, endless]
  - name: blind-8-netbeans-lab-five-last-never-peruna
    about: "The draw never reaches balloon 20."
    from: samples/blind-8/netbeans-lab-five
    edits:
      - { file: Pop1.java, find: "Math.random()*20", replace: "Math.random()*19" }
    fails: [random]
    passes: [deal, board, pop, totals, endless]
  - name: blind-8-netbeans-lab-five-swapped-symbols
    about: "The board shows $ for a Peruna and P for money."
    from: samples/blind-8/netbeans-lab-five
    edits:
      - { file: Pop1.java, find: "if(balloons[i]==1) System", replace: "if(balloons[i]!=1) System" }
    fails: [board]
    passes: [deal, random, pop, totals, endless]
  - name: blind-8-netbeans-lab-five-three-slips
    about: "No id, eleven Perunas, and an end after ten turns."
    from: samples/blind-8/netbeans-lab-five
    edits:
      - { file: Pop1.java, find: " 47203318", replace: "" }
      - { file: Pop1.java, find: "c<10", replace: "c<=10" }
      - { file: Pop1.java, find: "for(;;){", replace: "while(g.turn<=10){" }
    fails: [header, deal, endless]
    passes: [random, board, pop, totals]
  - name: blind-8-boxed-wall-doubles-missing-break
    about: "Money falls through into the Peruna case."
    from: samples/blind-8/boxed-wall-doubles
    edits:
      - { file: Pop1.java, find: "winnings + 100;\n\t\t\t\tbreak;", replace: "winnings + 100;" }
    fails: [totals]
    passes: [deal, random, board, endless]
  - name: blind-8-boxed-wall-doubles-seeded
    about: "The shuffle has a fixed seed."
    from: samples/blind-8/boxed-wall-doubles
    edits:
      - { file: Pop1.java, find: "Arrays.asList(wall))", replace: "Arrays.asList(wall), new Random(1341))" }
    fails: [random]
    passes: [deal, board, pop, totals, endless]
  - name: blind-8-arrow-one-liner-assigns-money
    about: "The money is set to 100, not raised by it."
    from: samples/blind-8/arrow-one-liner
    edits:
      - { file: Pop1.ts, find: "me.money += 100", replace: "me.money = 100" }
    fails: [totals]
    passes: [deal, random, board, pop, endless]
  - name: blind-8-arrow-one-liner-zero-based
    about: "Pops the balloon after the chosen one."
    from: samples/blind-8/arrow-one-liner
    edits:
      - { file: Pop1.ts, find: "balloons[n - 1]", replace: "balloons[n]" }
    fails: [pop]
    passes: [deal, random, board, endless]
  - name: blind-8-rodeo-labelled-rows-no-peruna-count
    about: "The Peruna count is left off the board."
    from: samples/blind-8/rodeo-labelled-rows
    edits:
      - { file: Pop1.ts, find: "    println(`Perunas roped......${Pop1.horses}`);\n", replace: "" }
      - { file: Pop1.ts, find: "Whoa, Peruna number ${Pop1.horses}!", replace: "Whoa, a Peruna!" }
    fails: [board]
    passes: [deal, random, pop, endless]
  - name: blind-8-rodeo-labelled-rows-stops-at-four
    about: "Ends at the fourth Peruna."
    from: samples/blind-8/rodeo-labelled-rows
    edits:
      - { file: Pop1.ts, find: "while (true)", replace: "while (Pop1.horses < 4)" }
    fails: [endless]
    passes: [deal, random, board, pop, totals]

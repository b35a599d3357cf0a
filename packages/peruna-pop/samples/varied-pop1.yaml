# Model-written with no sight of the checks, and model-labelled.
version: 1
exercise: pop1
audit-only: true
samples:
  - name: random-slots
    about: "Drops Perunas into random free slots, and prints the board on one line."
    from: samples/varied/random-slots
  - name: char-swapper
    about: "An object with a char array mixed by swaps, and a boxed board under the totals."
    from: samples/varied/char-swapper
  - name: passes-arrays
    about: "In a package, shuffles a list, passes arrays as parameters, and prints cents."
    from: samples/varied/passes-arrays
  - name: cramped-strings
    about: "Cramped lower-case code with a String array counted from 1."
    from: samples/varied/cramped-strings
  - name: two-dimensional
    about: "A 4 by 5 array, a tabbed board, and running totals in its messages."
    from: samples/varied/two-dimensional
  - name: labelled-list
    about: "Wordy, flips coins until ten and ten, and lists a balloon a line in version 1."
    from: samples/varied/labelled-list
  - name: random-slots-eleven-perunas
    about: "The deal loop places one Peruna too many."
    from: samples/varied/random-slots
    edits: [{ file: Pop1.java, find: "placed < 10", replace: "placed <= 10" }]
    fails: [deal]
  - name: char-swapper-money-not-added
    about: "The prize replaces the money instead of adding to it."
    from: samples/varied/char-swapper
    edits: [{ file: Pop1.java, find: "cash += prize", replace: "cash = prize" }]
    fails: [totals]
  - name: pony-up-banner
    about: An ASCII banner, four tabbed columns with strings, and totals in a sentence.
    from: samples/varied/pony-up-banner
  - name: netbeans-printf-table
    about: A NetBeans package with instance methods, a ruled table and money with cents.
    from: samples/varied/netbeans-printf-table
  - name: rambling-passed-arrays
    about: Rambling messages, a one-line board, string arrays passed about and comments inside the methods.
    from: samples/varied/rambling-passed-arrays
  - name: eclipse-shuffle-lives
    about: An Eclipse package, a shuffled list, two rows of ten with a key, and lives left.
    from: samples/varied/eclipse-shuffle-lives
  - name: pasted-rows-grid
    about: A cramped two-dimensional grid with one pasted loop for each row.
    from: samples/varied/pasted-rows-grid
  - name: rules-and-stats
    about: Numbered rules, drawn balloons, a dart counter and final statistics.
    from: samples/varied/rules-and-stats
  - name: pony-up-banner-eleven-money
    about: Eleven balloons hide money.
    from: samples/varied/pony-up-banner
    edits:
    - file: Pop1.java
      find: count < 10
      replace: count <= 10
    fails:
    - deal
  - name: ts-static-template
    about: TypeScript with static fields, a deal by splice and totals in a sentence.
    from: samples/varied/ts-static-template
  - name: ts-object-scoreboard
    about: TypeScript with a game object, map and filter, and a scoreboard above two rows.
    from: samples/varied/ts-object-scoreboard
  - name: silent-one-line
    about: "A minimalist with a one-line board, a bare prompt and silent re-asking."
    from: samples/varied/silent-one-line
  - name: carnival-barker
    about: "A show-off with ASCII balloons, random cheers, a dart counter and a recursive prompt."
    from: samples/varied/carnival-barker
  - name: python-snake-case
    about: "Learnt Python first, with snake_case, docstring-like comments, a String array and a printed list."
    from: samples/varied/python-snake-case
  - name: formal-two-rows
    about: "Second-language English from a German speaker, with arrays from 1, a coin-toss deal and two tabbed rows."
    from: samples/varied/formal-two-rows
  - name: redeal-until-right
    about: "Patched until it worked, dealing again until ten and ten come up and checking choices in main."
    from: samples/varied/redeal-until-right
  - name: instance-javadoc-game
    about: "Read ahead about objects, with a package, a constructor, toString and Javadoc."
    from: samples/varied/instance-javadoc-game
  - name: silent-one-line-eleven-prizes
    about: "Deals eleven money balloons and nine Perunas."
    from: samples/varied/silent-one-line
    edits: [{ file: Pop1.java, find: "n < 10;", replace: "n <= 10;" }]
    fails: [deal]
  - name: pony-up-fields
    about: "Instance fields with a static textbook getInt, a tabbed board and school spirit."
    from: samples/varied/pony-up-fields
  - name: char-swap-carnival
    about: "Static char array mixed by swaps, a boxed board with totals on top, and a dart counter."
    from: samples/varied/char-swap-carnival
  - name: javadoc-constructor
    about: "Javadoc, a constructor, a shuffled list copied to the array, and currency formatting."
    from: samples/varied/javadoc-constructor
  - name: coin-flip-lowercase
    about: "Terse lower-case code that flips coins until the deal is ten and ten, with a one-line board."
    from: samples/varied/coin-flip-lowercase
  - name: howdy-rounds-grid
    about: "A packaged two-dimensional board with round numbers, line input and a Texan voice."
    from: samples/varied/howdy-rounds-grid
  - name: string-labels-getters
    about: "A static String array beside instance totals, dealt in one pass, with a hasNextInt helper."
    from: samples/varied/string-labels-getters
  - name: pony-up-fields-eleven-perunas
    about: "The placing loop runs once too often and hides eleven Perunas."
    from: samples/varied/pony-up-fields
    edits: [{ file: Pop1.java, find: "placed < 10", replace: "placed <= 10" }]
    fails: [deal]
  - name: ruled-table-object
    about: A strong student with a game object, a shuffle, and a ruled table under a status line.
    from: samples/varied/ruled-table-object
  - name: passes-parameters
    about: A strong student who passes everything as parameters, counts turns and draws round balloons on strings.
    from: samples/varied/passes-parameters
  - name: chatty-tab-columns
    about: An average student with a rules speech, tabbed rows of four and totals in a sentence.
    from: samples/varied/chatty-tab-columns
  - name: grid-of-angles
    about: An average student with a two-dimensional array, angle brackets, capitals and money as a double.
    from: samples/varied/grid-of-angles
  - name: one-line-redeal
    about: A weak student who deals again until there are ten of each and prints one bare line of balloons.
    from: samples/varied/one-line-redeal
  - name: strings-long-list
    about: A weak student with string arrays, a thousand swaps and one balloon on each line.
    from: samples/varied/strings-long-list
  - name: chatty-tab-columns-eleven-perunas
    about: The loop places eleven Perunas.
    from: samples/varied/chatty-tab-columns
    edits: [{ file: Pop1.java, find: "placed < 10", replace: "placed <= 10" }]
    fails: [deal]
  - name: chatty-carnival-barker
    about: "Wordy prose totals, typos, round brackets, a redraw loop for amounts."
    from: samples/varied/chatty-carnival-barker
  - name: terse-coin-toss
    about: "Cryptic and unindented, a new Scanner for each prompt. header: no header comment. deal: a coin toss for each balloon."
    from: samples/varied/terse-coin-toss
    fails: [header, deal]
  - name: object-shuffle-list
    about: "Instance methods, a package, press Enter first, a turn counter, cents and zero-padded numbers."
    from: samples/varied/object-shuffle-list
  - name: passes-arrays-around
    about: "Passes its arrays as parameters and mixes by swapping. endless: it ends at the fourth Peruna."
    from: samples/varied/passes-arrays-around
    fails: [endless]
  - name: debug-prints-uncommented
    about: "A String array, a bare board, debugging prints left in. comments: no method has a comment."
    from: samples/varied/debug-prints-uncommented
    fails: [comments]
  - name: two-dim-wall
    about: "A 4 by 5 array, braces on the board, near spellings of method names, silent reprompts."
    from: samples/varied/two-dim-wall
  - name: ten-blind-draws
    about: "Ragged indentation, numbered array names, recursive reprompts. deal: ten draws that may repeat usually place under ten Perunas."
    from: samples/varied/ten-blind-draws
    fails: [deal]
  - name: netbeans-template-header
    about: "A NetBeans project with two rows of ten in angle brackets. header: only the IDE template comment, with no name or id. totals: =+ for += keeps the money at 100."
    from: samples/varied/netbeans-template-header
    fails: [header, totals]
  - name: cashier-till-receipt
    about: "Two rows and receipt-style totals."
    from: samples/varied/cashier-till-receipt
  - name: bingo-caller-chars
    about: "Shuffled chars, with totals above the board."
    from: samples/varied/bingo-caller-chars
  - name: helpdesk-enum-log
    about: "An enum and log-style lines."
    from: samples/varied/helpdesk-enum-log
  - name: gardener-passes-arrays
    about: "One-based arrays passed as parameters."
    from: samples/varied/gardener-passes-arrays
  - name: warehouse-racking-grid
    about: "A terse 4 by 5 grid, checked in main."
    from: samples/varied/warehouse-racking-grid
  - name: paralegal-formal-notices
    about: "Formal notices and prizes drawn from a pool."
    from: samples/varied/paralegal-formal-notices
  - name: netbeans-lab-five
    about: "IDE comments, a package line, numbered cells and totals in a sentence."
    from: samples/varied/netbeans-lab-five
  - name: boxed-wall-doubles
    about: "An Enter to start, a boxed wall, and totals under column headings."
    from: samples/varied/boxed-wall-doubles
  - name: arrow-one-liner
    about: "Arrow functions, a one-line wall and a logged object for totals."
    from: samples/varied/arrow-one-liner
  - name: rodeo-labelled-rows
    about: "Two rows of symbols with strings and numbers under them."
    from: samples/varied/rodeo-labelled-rows
  - name: netbeans-lab-five-collisions
    about: "Ten draws that may land on the same balloon."
    from: samples/varied/netbeans-lab-five
    edits:
      - { file: Pop1.java, find: "if(balloons[x]!=1){ balloons[x]=1; c++; }", replace: "balloons[x]=1; c++;" }
    fails: [deal]
    passes: [random, board, pop, totals, endless]
  - name: netbeans-lab-five-last-never-peruna
    about: "The draw never reaches balloon 20."
    from: samples/varied/netbeans-lab-five
    edits:
      - { file: Pop1.java, find: "Math.random()*20", replace: "Math.random()*19" }
    fails: [random]
    passes: [deal, board, pop, totals, endless]
  - name: netbeans-lab-five-swapped-symbols
    about: "The board shows $ for a Peruna and P for money."
    from: samples/varied/netbeans-lab-five
    edits:
      - { file: Pop1.java, find: "if(balloons[i]==1) System", replace: "if(balloons[i]!=1) System" }
    fails: [board]
    passes: [deal, random, pop, totals, endless]
  - name: netbeans-lab-five-three-slips
    about: "No id, eleven Perunas, and an end after ten turns."
    from: samples/varied/netbeans-lab-five
    edits:
      - { file: Pop1.java, find: " 47203318", replace: "" }
      - { file: Pop1.java, find: "c<10", replace: "c<=10" }
      - { file: Pop1.java, find: "for(;;){", replace: "while(g.turn<=10){" }
    fails: [header, deal, endless]
    passes: [random, board, pop, totals]
  - name: boxed-wall-doubles-missing-break
    about: "Money falls through into the Peruna case."
    from: samples/varied/boxed-wall-doubles
    edits:
      - { file: Pop1.java, find: "winnings + 100;\n\t\t\t\tbreak;", replace: "winnings + 100;" }
    fails: [totals]
    passes: [deal, random, board, endless]
  - name: boxed-wall-doubles-seeded
    about: "The shuffle has a fixed seed."
    from: samples/varied/boxed-wall-doubles
    edits:
      - { file: Pop1.java, find: "Arrays.asList(wall))", replace: "Arrays.asList(wall), new Random(1341))" }
    fails: [random]
    passes: [deal, board, pop, totals, endless]
  - name: arrow-one-liner-assigns-money
    about: "The money is set to 100, not raised by it."
    from: samples/varied/arrow-one-liner
    edits:
      - { file: Pop1.ts, find: "me.money += 100", replace: "me.money = 100" }
    fails: [totals]
    passes: [deal, random, board, pop, endless]
  - name: arrow-one-liner-zero-based
    about: "Pops the balloon after the chosen one."
    from: samples/varied/arrow-one-liner
    edits:
      - { file: Pop1.ts, find: "balloons[n - 1]", replace: "balloons[n]" }
    fails: [pop]
    passes: [deal, random, board, endless]
  - name: rodeo-labelled-rows-no-peruna-count
    about: "The Peruna count is left off the board."
    from: samples/varied/rodeo-labelled-rows
    edits:
      - { file: Pop1.ts, find: "    println(`Perunas roped......${Pop1.horses}`);\n", replace: "" }
      - { file: Pop1.ts, find: "Whoa, Peruna number ${Pop1.horses}!", replace: "Whoa, a Peruna!" }
    fails: [board]
    passes: [deal, random, pop, endless]
  - name: rodeo-labelled-rows-stops-at-four
    about: "Ends at the fourth Peruna."
    from: samples/varied/rodeo-labelled-rows
    edits:
      - { file: Pop1.ts, find: "while (true)", replace: "while (Pop1.horses < 4)" }
    fails: [endless]
    passes: [deal, random, board, pop, totals]
  - name: strings-under-balloons
    about: "Drawn balloons with strings and a number tag under each."
    from: samples/varied/strings-under-balloons
  - name: ledger-table
    about: "Totals in a table with a heading row, beside a turn count."
    from: samples/varied/ledger-table
  - name: spaced-title-array-dump
    about: "A spaced title, dollar borders and the array printed as a list."
    from: samples/varied/spaced-title-array-dump
  - name: named-player-columns
    about: "Asks for a name, and numbers the balloons down the columns."
    from: samples/varied/named-player-columns
  - name: pyramid-sidebar
    about: "A pyramid of balloons with the totals at its side."
    from: samples/varied/pyramid-sidebar
  - name: emoji-pick-history
    about: "Emoji, and a list of the picks so far."
    from: samples/varied/emoji-pick-history
  - name: java-parallel-letters
    from: samples/varied/java-parallel-letters
  - name: java-eleven-ponies
    from: samples/varied/java-parallel-letters
    edits:
      - { file: Pop1.java, find: "placed < 10", replace: "placed <= 10" }
    fails: [deal]
  - name: java-cash-replaced
    from: samples/varied/java-parallel-letters
    edits:
      - { file: Pop1.java, find: "cash += p", replace: "cash =+ p" }
    fails: [totals]
  - name: java-table-with-cents
    from: samples/varied/java-table-with-cents
  - name: java-seeded
    from: samples/varied/java-table-with-cents
    edits:
      - { file: Pop1.java, find: "new Random()", replace: "new Random(42)" }
    fails: [random]
  - name: ts-one-line-from-one
    from: samples/varied/ts-one-line-from-one
  - name: ts-money-may-collide
    from: samples/varied/ts-one-line-from-one
    edits:
      - { file: Pop1.ts, find: "      while (Pop1.b[at] != 1) at = Pop1.r.nextInt(1, 21);", replace: "" }
    fails: [deal]
  - name: ts-legend-and-strikes
    from: samples/varied/ts-legend-and-strikes
  - name: ts-stops-at-four
    from: samples/varied/ts-legend-and-strikes
    edits:
      - { file: Pop1.ts, find: "for (;;)", replace: "while (this.found < 4)" }
    fails: [endless]
  - name: java-list-shuffle-sentences
    from: samples/varied/java-list-shuffle-sentences
  - name: java-pops-the-next-one
    from: samples/varied/java-list-shuffle-sentences
    edits:
      - { file: Pop1.java, find: "balloons[number - 1]", replace: "balloons[number % 20]" }
    fails: [pop]
  - name: python-globals-shuffle
    from: samples/varied/python-globals-shuffle
  - name: python-passed-lists-colours
    from: samples/varied/python-passed-lists-colours
  - name: python-game-class
    from: samples/varied/python-game-class
  - name: python-grid-of-lists
    from: samples/varied/python-grid-of-lists
  - name: js-prompt-sync-sort
    from: samples/varied/js-prompt-sync-sort
  - name: js-await-objects
    from: samples/varied/js-await-objects
  - name: js-readline-sync-class
    from: samples/varied/js-readline-sync-class
  - name: js-for-await-array-log
    from: samples/varied/js-for-await-array-log
  - name: python-globals-shuffle-no-shuffle
    from: samples/varied/python-globals-shuffle
    edits:
      - { file: pop1.py, find: "    random.shuffle(prizes)\n", replace: "" }
    fails: [random]
  - name: python-passed-lists-colours-eleven
    from: samples/varied/python-passed-lists-colours
    edits:
      - { file: pop1.py, find: "placed < 10", replace: "placed <= 10" }
    fails: [deal]
  - name: python-game-class-equals-plus
    from: samples/varied/python-game-class
    edits:
      - { file: pop1.py, find: "self.total += v", replace: "self.total =+ v" }
    fails: [totals]
  - name: python-grid-of-lists-no-name
    from: samples/varied/python-grid-of-lists
    edits:
      - { file: pop1.py, find: "#Tyrone Wells 45512876\n", replace: "" }
    fails: [header]
  - name: js-prompt-sync-sort-no-shuffle
    from: samples/varied/js-prompt-sync-sort
    edits:
      - { file: pop1.js, find: "  prizes.sort(() => Math.random() - 0.5);\n", replace: "" }
    fails: [random]
  - name: js-await-objects-eleven
    from: samples/varied/js-await-objects
    edits:
      - { file: pop1.mjs, find: "i < 10", replace: "i <= 10" }
    fails: [deal]
  - name: js-readline-sync-class-assigns
    from: samples/varied/js-readline-sync-class
    edits:
      - { file: Pop1.cjs, find: "this.cash += ", replace: "this.cash = " }
    fails: [totals]
  - name: js-stops-with-readline-open
    from: samples/varied/js-for-await-array-log
    edits:
      - { file: pop1.js, find: "  while (true) {\n    displayB", replace: "  while (count < 4) {\n    displayB" }
    fails: [endless]
  - name: js-for-await-array-log-ends-at-four
    from: samples/varied/js-for-await-array-log
    edits:
      - { file: pop1.js, find: "  while (true) {\n    displayB", replace: "  while (count < 4) {\n    displayB" }
      - { file: pop1.js, find: "})();", replace: "  rl.close();\n})();" }
    fails: [endless]

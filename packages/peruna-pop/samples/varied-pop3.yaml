# Model-written with no sight of the checks, and model-labelled.
version: 1
exercise: pop3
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
  - name: passes-arrays-never-a-thousand
    about: "The exclusive bound leaves out $1000."
    from: samples/varied/passes-arrays
    edits: [{ file: Pop3.java, find: "nextInt(1, 21)", replace: "nextInt(1, 20)" }]
    fails: [values]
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
  - name: rules-and-stats-never-thousand
    about: The amounts stop at $950.
    from: samples/varied/rules-and-stats
    edits:
    - file: Pop3.java
      find: nextInt(1, 21)
      replace: nextInt(1, 20)
    fails:
    - values
  - name: pasted-rows-grid-fifth-peruna
    about: The game goes on to the fifth Peruna.
    from: samples/varied/pasted-rows-grid
    edits:
    - file: Pop3.java
      find: Peruna<=3
      replace: Peruna<=4
    fails:
    - ends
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
  - name: carnival-barker-never-thousand
    about: "Treats the bound of nextInt as inclusive, so $1000 never comes up."
    from: samples/varied/carnival-barker
    edits: [{ file: Pop3.java, find: "nextInt(1, 21)", replace: "nextInt(1, 20)" }]
    fails: [values]
  - name: redeal-until-right-fifth-peruna
    about: "Plays on until the fifth Peruna."
    from: samples/varied/redeal-until-right
    edits: [{ file: Pop3.java, find: "perunas>3", replace: "perunas>4" }]
    fails: [ends]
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
  - name: javadoc-constructor-never-thousand
    about: "The bound is taken as inclusive, so $1000 never occurs."
    from: samples/varied/javadoc-constructor
    edits: [{ file: Pop3.java, find: "nextInt(1, 21)", replace: "nextInt(1, 20)" }]
    fails: [values]
  - name: howdy-rounds-grid-fifth-peruna
    about: "The game goes on until the fifth Peruna."
    from: samples/varied/howdy-rounds-grid
    edits: [{ file: Pop3.java, find: "fair.horses < 4", replace: "fair.horses <= 4" }]
    fails: [ends]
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
  - name: passes-parameters-never-thousand
    about: The bound is one too low, so $1000 never occurs.
    from: samples/varied/passes-parameters
    edits: [{ file: Pop3.java, find: "nextInt(1, 21)", replace: "nextInt(1, 20)" }]
    fails: [values]
  - name: grid-of-angles-fifth-peruna
    about: The game goes on until the fifth Peruna.
    from: samples/varied/grid-of-angles
    edits: [{ file: Pop3.java, find: "horses < 4", replace: "horses <= 4" }]
    fails: [ends]
  - name: chatty-carnival-barker
    about: "Wordy prose totals, typos, round brackets, a redraw loop for amounts."
    from: samples/varied/chatty-carnival-barker
  - name: terse-coin-toss
    about: "Cryptic and unindented, a new Scanner for each prompt. header: no header comment. deal: a coin toss for each balloon. range: 0 or a negative number crashes."
    from: samples/varied/terse-coin-toss
    fails: [header, deal, range]
  - name: object-shuffle-list
    about: "Instance methods, a package, press Enter first, a turn counter, cents and zero-padded numbers."
    from: samples/varied/object-shuffle-list
  - name: passes-arrays-around
    about: "Passes its arrays as parameters and mixes by swapping. frog: the frog also resets the Peruna count. values: nextInt(19) never gives 1000."
    from: samples/varied/passes-arrays-around
    fails: [frog, values]
  - name: debug-prints-uncommented
    about: "A String array, a bare board, debugging prints left in. comments: no method has a comment."
    from: samples/varied/debug-prints-uncommented
    fails: [comments]
  - name: two-dim-wall
    about: "A 4 by 5 array, braces on the board, near spellings of method names, silent reprompts. ends: it ends at the fifth Peruna. values: 1050 can occur."
    from: samples/varied/two-dim-wall
    fails: [ends, values]
  - name: ten-blind-draws
    about: "Ragged indentation, numbered array names, recursive reprompts. deal: ten draws that may repeat usually place under ten Perunas. frog: the frog is only ever in balloons 1 to 10."
    from: samples/varied/ten-blind-draws
    fails: [deal, frog]
  - name: netbeans-template-header
    about: "A NetBeans project with two rows of ten in angle brackets. header: only the IDE template comment, with no name or id."
    from: samples/varied/netbeans-template-header
    fails: [header]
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
  - name: paralegal-formal-notices-never-a-thousand
    about: "Amounts stop at $950."
    from: samples/varied/paralegal-formal-notices
    edits: [{ file: Pop3.java, find: "(LOT.nextInt(20) + 1)", replace: "(LOT.nextInt(19) + 1)" }]
    fails: [values]
  - name: rivalry-play-again
    about: "A three-letter frog, thousands commas and an offer to play again."
    from: samples/varied/rivalry-play-again
  - name: value-at-pop-time
    about: "Draws amounts at the pop, shows sums, and uncovers the wall at the end."
    from: samples/varied/value-at-pop-time
  - name: ledger-of-records
    about: "Labelled rows, cents, and a best balance beside the real one."
    from: samples/varied/ledger-of-records
  - name: exits-inside-pop
    about: "A menu, symbols as labels, and an exit inside pop."
    from: samples/varied/exits-inside-pop
  - name: rivalry-play-again-never-thousand
    about: "The draw stops at 999."
    from: samples/varied/rivalry-play-again
    edits:
      - { file: Pop3.java, find: "nextInt(951)", replace: "nextInt(950)" }
    fails: [values]
    passes: [deal, random, board, pop, totals, range, no-repop, frog, ends]
  - name: rivalry-play-again-frog-clears-perunas
    about: "The frog clears the Peruna count too."
    from: samples/varied/rivalry-play-again
    edits:
      - { file: Pop3.java, find: "\"!\");\n\t\t\ttotal = 0;", replace: "\"!\");\n\t\t\ttotal = 0; perunas = 0;" }
    fails: [frog]
    passes: [deal, random, board, pop, range, no-repop, values]
  - name: rivalry-play-again-seeded-layout
    about: "The layout has a fixed seed; the amounts do not."
    from: samples/varied/rivalry-play-again
    edits:
      - { file: Pop3.java, find: "Random r = new Random();\n\t\tint m", replace: "Random r = new Random(7);\n\t\tint m" }
    fails: [random]
    passes: [deal, board, pop, totals, range, no-repop, frog, values, ends]
  - name: rivalry-play-again-three-slips
    about: "Five Perunas, an amount of 0 that turns into a Peruna, and no test for a popped balloon."
    from: samples/varied/rivalry-play-again
    edits:
      - { file: Pop3.java, find: "perunas == 4", replace: "perunas > 4" }
      - { file: Pop3.java, find: "nextInt(951) + 50", replace: "nextInt(1001)" }
      - { file: Pop3.java, find: " || isPopped[n - 1])", replace: ")" }
    fails: [ends, deal, no-repop]
    passes: [random, board, pop, totals, range, frog, values]
  - name: value-at-pop-time-draws-twice
    about: "Announces one amount and adds another."
    from: samples/varied/value-at-pop-time
    edits:
      - { file: Pop3.java, find: "$+=v;", replace: "$+=getBalloonValue();" }
    fails: [totals]
    passes: [deal, random, board, range, no-repop, frog, values, ends]
  - name: value-at-pop-time-frog-four-columns
    about: "The frog is never in the last column."
    from: samples/varied/value-at-pop-time
    edits:
      - { file: Pop3.java, find: "[gen.nextInt(5)]=2", replace: "[gen.nextInt(4)]=2" }
    fails: [frog]
    passes: [deal, random, board, pop, totals, range, no-repop, values, ends]
  - name: ledger-of-records-pays-the-best
    about: "The winnings are the best balance, not the last."
    from: samples/varied/ledger-of-records
    edits:
      - { file: Pop3.ts, find: "Closing balance: $${purse[0]", replace: "Closing balance: $${purse[2]" }
    fails: [ends]
    passes: [deal, random, board, pop, totals, range, no-repop, frog, values]
  - name: ledger-of-records-frog-looks-like-peruna
    about: "The popped frog is shown as P."
    from: samples/varied/ledger-of-records
    edits:
      - { file: Pop3.ts, find: "frog: \"🐸\"", replace: "frog: \"P\"" }
    fails: [board]
    passes: [deal, random, pop, totals, range, no-repop, frog, values, ends]
  - name: exits-inside-pop-frog-ends-game
    about: "The frog ends the game."
    from: samples/varied/exits-inside-pop
    edits:
      - { file: Pop3.ts, find: "Pop3.p >= 4", replace: "Pop3.p >= 4 || v === -1" }
    fails: [frog]
    passes: [deal, random, board, pop, totals, range, no-repop, values]
  - name: exits-inside-pop-two-slips
    about: "The frog takes nothing, and the amounts go by hundreds."
    from: samples/varied/exits-inside-pop
    edits:
      - { file: Pop3.ts, find: "      Pop3.m = 0;\n", replace: "" }
      - { file: Pop3.ts, find: "20) + 1) * 50", replace: "10) + 1) * 100" }
    fails: [frog, values]
    passes: [deal, random, board, pop, range, no-repop, ends]
  - name: peak-and-reveal
    about: "Tracks the best total, and uncovers every prize at the end."
    from: samples/varied/peak-and-reveal
  - name: frog-face-strikes
    about: "A face for the frog, and a strike meter with a last warning."
    from: samples/varied/frog-face-strikes
  - name: play-again-summary
    about: "Offers another game after a summary."
    from: samples/varied/play-again-summary
  - name: amounts-on-the-wall
    about: "Leaves each amount on the wall after its dollar sign."
    from: samples/varied/amounts-on-the-wall
  - name: arcade-zero-padded
    about: "An arcade score padded with zeros, and an emoji frog."
    from: samples/varied/arcade-zero-padded
  - name: diary-of-pops
    about: "Repeats a log of every pop above the board."
    from: samples/varied/diary-of-pops
  - name: java-parallel-letters
    from: samples/varied/java-parallel-letters
  - name: java-amounts-up-to-950
    from: samples/varied/java-parallel-letters
    edits:
      - { file: Pop3.java, find: "Math.random() * 20 + 1", replace: "Math.random() * 19 + 1" }
    fails: [values]
  - name: java-frog-clears-ponies
    from: samples/varied/java-parallel-letters
    edits:
      - { file: Pop3.java, find: "cash = 0;", replace: "cash = 0; ponies = 0;" }
    fails: [frog]
  - name: java-table-with-cents
    from: samples/varied/java-table-with-cents
  - name: java-ends-at-five-and-no-id
    from: samples/varied/java-table-with-cents
    edits:
      - { file: Pop3.java, find: "!= 4", replace: "!= 5" }
      - { file: Pop3.java, find: " * SMU ID: 39920145", replace: " *" }
    fails: [ends, header]
  - name: java-frog-in-first-half
    from: samples/varied/java-table-with-cents
    edits:
      - { file: Pop3.java, find: "prizes[gen.nextInt(COUNT)]", replace: "prizes[gen.nextInt(10)]" }
    fails: [frog]
  - name: ts-one-line-from-one
    from: samples/varied/ts-one-line-from-one
  - name: ts-end-without-winnings
    from: samples/varied/ts-one-line-from-one
    edits:
      - { file: Pop3.ts, find: "\"THE END. prize money = \" + Pop3.bank + \"$\"", replace: "\"THE END.\"" }
    fails: [ends]
  - name: ts-legend-and-strikes
    from: samples/varied/ts-legend-and-strikes
  - name: ts-frog-takes-nothing-and-uncommented
    from: samples/varied/ts-legend-and-strikes
    edits:
      - { file: Pop3.ts, find: "this.total = 0; println", replace: "println" }
      - { file: Pop3.ts, find: "/** A random amount */", replace: "" }
    fails: [frog, comments]
  - name: ts-multiples-of-hundred
    from: samples/varied/ts-legend-and-strikes
    edits:
      - { file: Pop3.ts, find: "* 20) * 50", replace: "* 10) * 100" }
    fails: [values]
  - name: java-list-shuffle-sentences
    from: samples/varied/java-list-shuffle-sentences
  - name: java-shuffles-a-copy
    from: samples/varied/java-list-shuffle-sentences
    edits:
      - { file: Pop3.java, find: "shuffle(Arrays.asList(balloons))", replace: "shuffle(new ArrayList<>(Arrays.asList(balloons)))" }
    fails: [random]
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
  - name: python-passed-lists-colours-no-thousand
    from: samples/varied/python-passed-lists-colours
    edits:
      - { file: pop3.py, find: "1001", replace: "1000" }
    fails: [values]
  - name: python-globals-shuffle-frog-compares
    from: samples/varied/python-globals-shuffle
    edits:
      - { file: pop3.py, find: "        money = 0", replace: "        money == 0" }
    fails: [frog]
  - name: python-grid-of-lists-fifth-peruna
    from: samples/varied/python-grid-of-lists
    edits:
      - { file: pop3.py, find: "horses>=4", replace: "horses>4" }
    fails: [ends]
  - name: js-prompt-sync-sort-zero-to-950
    from: samples/varied/js-prompt-sync-sort
    edits:
      - { file: pop3.js, find: "(Math.floor(Math.random() * 20) + 1) * 50", replace: "(Math.floor(Math.random() * 19) + 1) * 50" }
    fails: [values]
  - name: js-never-closes-readline
    from: samples/varied/js-await-objects
    edits:
      - { file: pop3.mjs, find: "rl.close();", replace: "" }
    fails: [ends]
  - name: js-await-objects-frog-harmless
    from: samples/varied/js-await-objects
    edits:
      - { file: pop3.mjs, find: "state.money = 0; ", replace: "" }
    fails: [frog]
  - name: js-for-await-array-log-fifth-peruna
    from: samples/varied/js-for-await-array-log
    edits:
      - { file: pop3.js, find: "count < 4", replace: "count <= 4" }
    fails: [ends]

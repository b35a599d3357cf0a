# Model-written with no sight of the checks, and model-labelled.
version: 1
exercise: pop2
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
  - name: cramped-strings-pops-twice
    about: "A popped balloon is accepted again."
    from: samples/varied/cramped-strings
    edits: [{ file: Pop2.java, find: "||done[x])", replace: ")" }]
    fails: [no-repop]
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
  - name: netbeans-printf-table-pops-twice
    about: The popped test looks for a value that is never stored.
    from: samples/varied/netbeans-printf-table
    edits:
    - file: Pop2.java
      find: used[b - 1] == 1
      replace: used[b - 1] == -1
    fails:
    - no-repop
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
  - name: formal-two-rows-accepts-zero
    about: "Accepts balloon 0, the unused slot of the array."
    from: samples/varied/formal-two-rows
    edits: [{ file: Pop2.java, find: "nr <= 0", replace: "nr < 0" }]
    fails: [range]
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
  - name: coin-flip-lowercase-pops-twice
    about: "Never tests whether the chosen balloon is already popped."
    from: samples/varied/coin-flip-lowercase
    edits: [{ file: Pop2.java, find: " || used[x] == 1", replace: "" }]
    fails: [no-repop]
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
  - name: one-line-redeal-pops-twice
    about: The popped mark is compared with the wrong value, so a balloon can be popped again.
    from: samples/varied/one-line-redeal
    edits: [{ file: Pop2.java, find: "b[x-1]==1", replace: "b[x-1]==2" }]
    fails: [no-repop]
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
    about: "Passes its arrays as parameters and mixes by swapping."
    from: samples/varied/passes-arrays-around
  - name: debug-prints-uncommented
    about: "A String array, a bare board, debugging prints left in. comments: no method has a comment. no-repop: it warns of a popped balloon but pops and counts it again."
    from: samples/varied/debug-prints-uncommented
    fails: [comments, no-repop]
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
  - name: bingo-caller-chars-pops-twice
    about: "The already-popped test never holds."
    from: samples/varied/bingo-caller-chars
    edits: [{ file: Pop2.java, find: "dabbed[call-1]==1", replace: "dabbed[call-1]>1" }]
    fails: [no-repop]
  - name: strikes-and-recursion
    about: "Doubled symbols, padded numbers, and a refusal that repeats the prize."
    from: samples/varied/strikes-and-recursion
  - name: catches-the-index
    about: "Asks for a name, and catches the index error for a bad number."
    from: samples/varied/catches-the-index
  - name: emoji-colours
    about: "Colour codes, and emoji as the labels of the totals."
    from: samples/varied/emoji-colours
  - name: face-array-history
    about: "A one-line list, a history of pops and the amount in words."
    from: samples/varied/face-array-history
  - name: strikes-and-recursion-drops-retry
    about: "After a popped balloon, the new answer is thrown away."
    from: samples/varied/strikes-and-recursion
    edits:
      - { file: Pop2.java, find: "\"$100\"));\nreturn selectBalloon();", replace: "\"$100\"));\nselectBalloon();" }
    fails: [no-repop]
    passes: [deal, random, board, pop, totals, range]
  - name: strikes-and-recursion-zero-crashes
    about: "Lets 0 through to the array."
    from: samples/varied/strikes-and-recursion
    edits:
      - { file: Pop2.java, find: "n<1||", replace: "n<0||" }
    fails: [range]
    passes: [deal, random, board, pop, totals, no-repop]
  - name: strikes-and-recursion-seeded-and-and
    about: "A fixed seed, and a range test that never holds."
    from: samples/varied/strikes-and-recursion
    edits:
      - { file: Pop2.java, find: "new Random()", replace: "new Random(42)" }
      - { file: Pop2.java, find: "n<1||n>20", replace: "n<1&&n>20" }
    fails: [random, range]
    passes: [deal, board, pop, totals, no-repop]
  - name: catches-the-index-coin-toss
    about: "Tosses a coin for each balloon."
    from: samples/varied/catches-the-index
    edits:
      - { file: Pop2.java, find: "bag.remove((int) (Math.random() * bag.size()))", replace: "Math.random() < 0.5 ? '$' : 'P'" }
    fails: [deal]
    passes: [random, board, pop, totals, range, no-repop]
  - name: catches-the-index-never-shuffled
    about: "The cast comes before the product, so the first prize is always drawn."
    from: samples/varied/catches-the-index
    edits:
      - { file: Pop2.java, find: "(int) (Math.random() * bag.size())", replace: "(int) Math.random() * bag.size()" }
    fails: [random]
    passes: [deal, board, pop, totals, range, no-repop]
  - name: emoji-colours-asks-once-more
    about: "Asks again only once."
    from: samples/varied/emoji-colours
    edits:
      - { file: Pop2.ts, find: "while (n < 1 ||", replace: "if (n < 1 ||" }
    fails: [range, no-repop]
    passes: [deal, random, board, pop, totals]
  - name: emoji-colours-swapped-symbols
    about: "A popped balloon shows the other symbol."
    from: samples/varied/emoji-colours
    edits:
      - { file: Pop2.ts, find: "out += prize === 1", replace: "out += prize !== 1" }
    fails: [board]
    passes: [deal, random, pop, totals, range, no-repop]
  - name: face-array-history-refuses-twenty
    about: "Refuses balloon 20."
    from: samples/varied/face-array-history
    edits:
      - { file: Pop2.ts, find: "n > 20", replace: "n >= 20" }
    fails: [range]
    passes: [board, pop, totals, no-repop]
  - name: face-array-history-two-slips
    about: "The count starts at 1, and a popped balloon pays again."
    from: samples/varied/face-array-history
    edits:
      - { file: Pop2.ts, find: "let count = 0", replace: "let count = 1" }
      - { file: Pop2.ts, find: "    else if (history.includes(n)) println(\"Done that one\");\n", replace: "" }
    fails: [totals, no-repop]
    passes: [deal, random, board, pop, range]
  - name: face-array-history-keeps-numbers
    about: "A popped balloon still shows its number."
    from: samples/varied/face-array-history
    edits:
      - { file: Pop2.ts, find: "  face[n] = inside[n] as string;\n", replace: "" }
    fails: [board]
    passes: [deal, random, pop, totals, range, no-repop]
  - name: darts-and-odds
    about: "Quotes the odds of money and lists what is left after a bad pick."
    from: samples/varied/darts-and-odds
  - name: enter-to-continue
    about: "Waits for Enter after each pop, and reminds the player of a popped prize."
    from: samples/varied/enter-to-continue
  - name: coloured-with-key
    about: "Terminal colours, and a key under the board."
    from: samples/varied/coloured-with-key
  - name: row-labels-redraw
    about: "Labelled rows, and the board again after a refused pick."
    from: samples/varied/row-labels-redraw
  - name: box-drawn-lives
    about: "A box-drawn board, with lives beside the Peruna count."
    from: samples/varied/box-drawn-lives
  - name: barker-in-words
    about: "A chatty barker who says 'no' for a total of zero."
    from: samples/varied/barker-in-words
  - name: java-parallel-letters
    from: samples/varied/java-parallel-letters
  - name: java-twenty-refused
    from: samples/varied/java-parallel-letters
    edits:
      - { file: Pop2.java, find: "n > 20", replace: "n >= 20" }
    fails: [range]
  - name: java-checks-only-once
    from: samples/varied/java-parallel-letters
    edits:
      - { file: Pop2.java, find: "while (n < 1", replace: "if (n < 1" }
    fails: [range, no-repop]
  - name: java-table-with-cents
    from: samples/varied/java-table-with-cents
  - name: java-ten-turns
    from: samples/varied/java-table-with-cents
    edits:
      - { file: Pop2.java, find: "game.turn <= COUNT", replace: "game.turn <= 10" }
    fails: [pop]
  - name: ts-one-line-from-one
    from: samples/varied/ts-one-line-from-one
  - name: ts-zero-accepted
    from: samples/varied/ts-one-line-from-one
    edits:
      - { file: Pop2.ts, find: "n < 1 ||", replace: "n < 0 ||" }
    fails: [range]
  - name: ts-warns-but-pops-again
    from: samples/varied/ts-one-line-from-one
    edits:
      - { file: Pop2.ts, find: "that one\"); continue;", replace: "that one\");" }
    fails: [no-repop]
  - name: ts-legend-and-strikes
    from: samples/varied/ts-legend-and-strikes
  - name: ts-still-see-through
    from: samples/varied/ts-legend-and-strikes
    edits:
      - { file: Pop2.ts, find: "if (!this.done[i]) face = String(i + 1);", replace: "if (!this.done[i]) face = String(i + 1) + face;" }
    fails: [board]
  - name: java-list-shuffle-sentences
    from: samples/varied/java-list-shuffle-sentences
  - name: java-count-starts-at-one
    from: samples/varied/java-list-shuffle-sentences
    edits:
      - { file: Pop2.java, find: "int perunaCount = 0", replace: "int perunaCount = 1" }
    fails: [totals]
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
  - name: js-board-wrapped-by-node
    about: "Prints the board as one array, whose lines Node breaks anew as its items change."
    from: samples/varied/js-await-objects
    edits:
      - file: pop2.mjs
        find: "for (let r = 0; r < 20; r += 5) console.log(cells.slice(r, r + 5).join('\\t'));"
        replace: "console.log(cells);"
  - name: js-await-objects
    from: samples/varied/js-await-objects
  - name: js-readline-sync-class
    from: samples/varied/js-readline-sync-class
  - name: js-for-await-array-log
    from: samples/varied/js-for-await-array-log
  - name: python-globals-shuffle-zero-allowed
    from: samples/varied/python-globals-shuffle
    edits:
      - { file: pop2.py, find: "n < 1 or", replace: "n < 0 or" }
    fails: [range]
  - name: python-passed-lists-colours-repop
    from: samples/varied/python-passed-lists-colours
    edits:
      - { file: pop2.py, find: " or seen[n-1] == 1", replace: "" }
    fails: [no-repop]
  - name: python-game-class-stops-at-three
    from: samples/varied/python-game-class
    edits:
      - { file: pop2.py, find: "self.count == 4", replace: "self.count == 3" }
    fails: [pop]
  - name: python-grid-of-lists-no-count-shown
    from: samples/varied/python-grid-of-lists
    edits:
      - { file: pop2.py, find: "  print(\"Perunas =\",horses)\n", replace: "" }
    fails: [board]
  - name: js-prompt-sync-sort-repop
    from: samples/varied/js-prompt-sync-sort
    edits:
      - { file: pop2.js, find: " || popped[n - 1]", replace: "" }
    fails: [no-repop]
  - name: js-readline-sync-class-twenty-one
    from: samples/varied/js-readline-sync-class
    edits:
      - { file: Pop2.cjs, find: "n > 20", replace: "n > 21" }
    fails: [range]
  - name: js-await-objects-renamed
    about: Another name for displayBalloons earns only a note.
    from: samples/varied/js-await-objects
    edits:
      - { file: pop2.mjs, find: "displayBalloons", replace: "show", all: true }
  - name: js-for-await-array-log-no-name
    from: samples/varied/js-for-await-array-log
    edits:
      - { file: pop2.js, find: "// Student: Omar Haddad, ID 45098123\n", replace: "" }
    fails: [header]

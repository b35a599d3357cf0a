# Model-written from the requirements and field notes alone, and model-labelled.
version: 1
exercise: pop2
samples:
  - name: blind-6-chatty-carnival-barker
    about: "Wordy prose totals, typos, round brackets, a redraw loop for amounts."
    from: samples/blind-6/chatty-carnival-barker
  - name: blind-6-terse-coin-toss
    about: "Cryptic and unindented, a new Scanner for each prompt. header: no header comment. deal: a coin toss for each balloon. range: 0 or a negative number crashes."
    from: samples/blind-6/terse-coin-toss
    fails: [header, deal, range]
  - name: blind-6-object-shuffle-list
    about: "Instance methods, a package, press Enter first, a turn counter, cents and zero-padded numbers."
    from: samples/blind-6/object-shuffle-list
  - name: blind-6-passes-arrays-around
    about: "Passes its arrays as parameters and mixes by swapping."
    from: samples/blind-6/passes-arrays-around
  - name: blind-6-debug-prints-uncommented
    about: "A String array, a bare board, debugging prints left in. comments: no method has a comment. no-repop: it warns of a popped balloon but pops and counts it again."
    from: samples/blind-6/debug-prints-uncommented
    fails: [comments, no-repop]
  - name: blind-6-two-dim-wall
    about: "A 4 by 5 array, braces on the board, near spellings of method names, silent reprompts."
    from: samples/blind-6/two-dim-wall
  - name: blind-6-ten-blind-draws
    about: "Ragged indentation, numbered array names, recursive reprompts. deal: ten draws that may repeat usually place under ten Perunas."
    from: samples/blind-6/ten-blind-draws
    fails: [deal]
  - name: blind-6-netbeans-template-header
    about: "A NetBeans project with two rows of ten in angle brackets. header: only the IDE template comment, with no name or id. totals: =+ for += keeps the money at 100."
    from: samples/blind-6/netbeans-template-header
    fails: [header, totals]

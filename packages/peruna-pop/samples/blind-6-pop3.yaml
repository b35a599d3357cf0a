# Model-written from the requirements and field notes alone, and model-labelled.
version: 1
exercise: pop3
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
    about: "Passes its arrays as parameters and mixes by swapping. frog: the frog also resets the Peruna count. values: nextInt(19) never gives 1000."
    from: samples/blind-6/passes-arrays-around
    fails: [frog, values]
  - name: blind-6-debug-prints-uncommented
    about: "A String array, a bare board, debugging prints left in. comments: no method has a comment."
    from: samples/blind-6/debug-prints-uncommented
    fails: [comments]
  - name: blind-6-two-dim-wall
    about: "A 4 by 5 array, braces on the board, near spellings of method names, silent reprompts. ends: it ends at the fifth Peruna. values: 1050 can occur."
    from: samples/blind-6/two-dim-wall
    fails: [ends, values]
  - name: blind-6-ten-blind-draws
    about: "Ragged indentation, numbered array names, recursive reprompts. deal: ten draws that may repeat usually place under ten Perunas. frog: the frog is only ever in balloons 1 to 10."
    from: samples/blind-6/ten-blind-draws
    fails: [deal, frog]
  - name: blind-6-netbeans-template-header
    about: "A NetBeans project with two rows of ten in angle brackets. header: only the IDE template comment, with no name or id."
    from: samples/blind-6/netbeans-template-header
    fails: [header]

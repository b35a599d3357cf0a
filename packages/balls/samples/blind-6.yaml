# Model-written from the requirements and field notes alone, and model-labelled.
version: 1
exercise: balls
samples:
  - name: blind-6-numbered-copies
    about: "Correct; numbered variables for the horizontal balls, arrays for the vertical ones, and debugging output."
    from: samples/blind-6/numbered-copies
  - name: blind-6-ball-objects
    about: "Correct; a Ball class, random colours and sizes, and a background rectangle to erase."
    from: samples/blind-6/ball-objects
  - name: blind-6-six-and-four
    about: "A <= makes six balls move up and down (vertical) and only four left and right (horizontal)."
    from: samples/blind-6/six-and-four
    fails: [vertical, horizontal]
  - name: blind-6-short-turnaround
    about: "Horizontal balls turn at the height, 600, of an 800-wide panel (bounce), and all share one speed drawn once (speeds)."
    from: samples/blind-6/short-turnaround
    fails: [bounce, speeds]
  - name: blind-6-smeared-twins
    about: "It clears only 600 of the 800 pixels across, so trails stay on the right (frames); two horizontal balls are blue (colors); all vertical balls are still 50 pixels (sizes)."
    from: samples/blind-6/smeared-twins
    fails: [frames, colors, sizes]

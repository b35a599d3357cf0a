# Model-written from the handout alone, and model-labelled.
version: 1
exercise: pop3
samples:
  - name: blind-9-peak-and-reveal
    about: "Tracks the best total, and uncovers every prize at the end."
    from: samples/blind-9/peak-and-reveal
  - name: blind-9-frog-face-strikes
    about: "A face for the frog, and a strike meter with a last warning."
    from: samples/blind-9/frog-face-strikes
  - name: blind-9-play-again-summary
    about: "Offers another game after a summary."
    from: samples/blind-9/play-again-summary
  - name: blind-9-amounts-on-the-wall
    about: "Leaves each amount on the wall after its dollar sign."
    from: samples/blind-9/amounts-on-the-wall
  - name: blind-9-arcade-zero-padded
    about: "An arcade score padded with zeros, and an emoji frog."
    from: samples/blind-9/arcade-zero-padded
  - name: blind-9-diary-of-pops
    about: "Repeats a log of every pop above the board."
    from: samples/blind-9/diary-of-pops

version: 1
exercise: balls
survivors:
  - reason: >-
      A ball now and then starts over an edge, and sticks there. What only an unlucky random start
      brings about gets a note and costs nothing; a ball that always sticks fails.
    mutants:
      - "balls.ts: WIDTH - size ⇒ WIDTH + size"
      - "balls.ts: HEIGHT - size ⇒ HEIGHT + size"
  - reason: A ball turns at most one step sooner, which the rule allows.
    mutants:
      - "balls.ts fits: start >= 0 ⇒ start > 0"
      - "balls.ts fits: start + this.size <= edge ⇒ start + this.size < edge"

# These samples are model-written and model-labelled.
version: 1
exercise: tank
samples:
  - { name: keeps-the-room-that-is-left, from: samples/room }
  - name: keeps-the-last-litre
    from: java/src
    edits: [{ file: Tank.java, find: litres > level, replace: litres >= level }]
    fails: [behaviour]
  - name: public-level
    from: src
    edits: [{ file: Tank.ts, find: private level, replace: level }]
    fails: [private-fields]

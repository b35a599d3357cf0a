# Model-written from the handout alone, and model-labelled.
version: 1
exercise: balls
samples:
- name: blind-2-ten-pasted-balls
  about: Ten sets of variables and pasted lines, erased with a white rectangle.
  from: samples/blind-2/ten-pasted-balls
- name: blind-2-lowercase-ball-class
  about: A lower-case ball class in a list, with outlines and random float colours.
  from: samples/blind-2/lowercase-ball-class
- name: blind-2-paints-over-black
  about: Erases each ball in the background colour, turns by its corner, and ends after 5000 frames.
  from: samples/blind-2/paints-over-black
- name: blind-2-titled-bounce-counter
  about: One table of numbers, a title with a bounce counter, and clamping at the walls.
  from: samples/blind-2/titled-bounce-counter
- name: blind-2-centres-and-flags
  about: Fractional centres, direction flags, hue colours and a Random seeded from the clock.
  from: samples/blind-2/centres-and-flags
- name: blind-2-twin-methods-unique
  about: Static fields, distinct random values, and twin methods that look ahead before moving.
  from: samples/blind-2/twin-methods-unique
- name: blind-2-ten-pasted-balls-same-speed
  about: Two sideways balls share a speed.
  from: samples/blind-2/ten-pasted-balls
  edits:
  - file: balls.java
    find: s9 = 16
    replace: s9 = 12
  fails:
  - speeds
- name: blind-2-twin-methods-unique-height-for-width
  about: The sideways balls turn at the height rather than the width.
  from: samples/blind-2/twin-methods-unique
  edits:
  - file: balls.java
    find: '> 800'
    replace: '> 450'
  fails:
  - bounce
- name: blind-2-lowercase-ball-class-leaves-trails
  about: The panel is never cleared.
  from: samples/blind-2/lowercase-ball-class
  edits:
  - file: balls.java
    find: window.clear();
    replace: ''
  fails:
  - frames
- name: blind-2-paints-over-black-one-colour
  about: The sideways balls all take the same colour.
  from: samples/blind-2/paints-over-black
  edits:
  - file: balls.java
    find: cols[4 - i]
    replace: cols[4]
  fails:
  - colors
- name: blind-2-ts-object-literals
  about: TypeScript with object literals in an exported main.
  from: samples/blind-2/ts-object-literals
- name: blind-2-ts-top-level
  about: TypeScript with a small class and top-level code, erased with clearRect.
  from: samples/blind-2/ts-top-level

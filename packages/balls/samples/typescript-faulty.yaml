# Model-written and model-labelled.
version: 1
exercise: balls
samples:
  - name: ts-six-and-four
    about: Splits the balls with <=.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'i < 5', replace: 'i <= 5' }
    fails: [vertical, horizontal]
  - name: ts-four-vertical
    about: Never draws the first ball.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: '0, 1, 2, 3', replace: '1, 2, 3' }
    fails: [vertical]
  - name: ts-diagonal
    about: The second five move down as well as sideways.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'if (i < 5) dy[i]', replace: 'dy[i]' }
      - { file: balls.ts, find: 'else dx[i]', replace: 'if (i >= 5) dx[i]' }
    fails: [horizontal]
  - name: ts-lane-off-panel
    about: The lowest two lanes lie below the panel.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'y[i] = rand.nextInt(H - size[i]);', replace: 'y[i] = i < 5 ? 0 : 160 * (i - 4);' }
    fails: [horizontal]
  - name: ts-vertical-only
    about: Has varied the five vertical balls, and added no others.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: ', 5, 6, 7, 8, 9', replace: '' }
    fails: [horizontal]
  - name: ts-one-size
    about: Every ball is 50 pixels wide.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: '20 + rand.nextInt(60)', replace: '50' }
    fails: [sizes]
  - name: ts-two-share-size
    about: The last ball copies its neighbour's random size.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: '20 + rand.nextInt(60)', replace: 'i > 8 ? size[8] : 20 + rand.nextInt(60)' }
    fails: [sizes]
  - name: ts-one-colour-each-way
    about: Each five share one random colour.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'color[i] = anyColor();', replace: 'color[i] = i % 5 > 0 ? color[i - 1] : anyColor();' }
    fails: [colors]
  - name: ts-four-colours
    about: Five balls draw from four colours, so two always match.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'color[i] = anyColor();', replace: 'color[i] = palette[rand.nextInt(4)];' }
    fails: [colors]
  - name: ts-opposite-speeds
    about: Two horizontal balls have the same speed in opposite directions.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'dx[i] = 1 + rand.nextInt(30);', replace: 'dx[i] = i > 8 ? -dx[8] : 1 + rand.nextInt(30);' }
    fails: [speeds]
  - name: ts-no-random
    about: Fixes every value.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: '20 + rand.nextInt(60)', replace: '20 + 5 * i' }
      - { file: balls.ts, find: 'color[i] = anyColor();', replace: 'color[i] = palette[i % 5];' }
      - { file: balls.ts, find: 'x[i] = rand.nextInt(W - size[i]);', replace: 'x[i] = 70 * i;' }
      - { file: balls.ts, find: 'y[i] = rand.nextInt(H - size[i]);', replace: 'y[i] = 50 * i;' }
      - { file: balls.ts, find: 'dx[i] = 1 + rand.nextInt(30);', replace: 'dx[i] = i;' }
      - { file: balls.ts, find: 'dy[i] = 1 + rand.nextInt(30);', replace: 'dy[i] = 7;' }
    fails: [random]
  - name: ts-random-unused
    about: Draws random numbers, and uses none.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: '20 + rand.nextInt(60)', replace: '20 + 5 * i + 0 * rand.nextInt(9)' }
      - { file: balls.ts, find: 'color[i] = anyColor();', replace: 'color[i] = palette[i % 5];' }
      - { file: balls.ts, find: 'x[i] = rand.nextInt(W - size[i]);', replace: 'x[i] = 70 * i;' }
      - { file: balls.ts, find: 'y[i] = rand.nextInt(H - size[i]);', replace: 'y[i] = 50 * i;' }
      - { file: balls.ts, find: 'dx[i] = 1 + rand.nextInt(30);', replace: 'dx[i] = i;' }
      - { file: balls.ts, find: 'dy[i] = 1 + rand.nextInt(30);', replace: 'dy[i] = 7;' }
    fails: [random]
  - name: ts-turns-at-height
    about: Horizontal balls turn at the panel's height.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'x[i] > W - size[i]', replace: 'x[i] > H - size[i]' }
      - { file: balls.ts, find: 'x[i] = rand.nextInt(W - size[i]);', replace: 'x[i] = rand.nextInt(500);' }
    fails: [bounce]
  - name: ts-turns-at-width
    about: Vertical balls turn at the panel's width.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'y[i] > H - size[i]', replace: 'y[i] > W - size[i]' }
    fails: [bounce]
  - name: ts-no-left-edge
    about: Nothing turns a ball at the left edge.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'x[i] < 0 || ', replace: '' }
    fails: [bounce]
  - name: ts-wraps
    about: Horizontal balls come back in at the other side.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'if (x[i] < 0 || x[i] > W - size[i]) { dx[i] = -dx[i]; }', replace: 'if (x[i] > W) x[i] = 0;' }
    fails: [bounce]
  - name: ts-stops-at-edge
    about: Horizontal balls stop at the edge.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: '{ dx[i] = -dx[i]; }', replace: '{ dx[i] = 0; }' }
    fails: [bounce]
  - name: ts-always-stuck
    about: One ball starts over the edge, and shakes there.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'x[i] = rand.nextInt(W - size[i]);', replace: 'x[i] = i > 8 ? 795 : rand.nextInt(W - size[i]);' }
    fails: [bounce]
  - name: ts-no-sleep
    about: Never sleeps.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'panel.sleep(100);', replace: '' }
    fails: [frames]
  - name: ts-no-erase
    about: Never erases.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'g.clearRect(0, 0, W, H);', replace: '' }
    fails: [frames]
  - name: ts-erases-part
    about: Erases a square as wide as the panel is high.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'g.clearRect(0, 0, W, H);', replace: 'g.clearRect(0, 0, H, H);' }
    fails: [frames]
  - name: ts-erases-after-move
    about: Draws over each ball only after it has moved.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'g.clearRect(0, 0, W, H);', replace: '' }
      - { file: balls.ts, find: 'if (x[i] < 0 || x[i] > W - size[i]) { dx[i] = -dx[i]; }', replace: 'if (x[i] < 0 || x[i] > W - size[i]) { dx[i] = -dx[i]; } g.setColor(Color.LIGHT_GRAY); g.fillOval(x[i], y[i], size[i], size[i]);' }
    fails: [frames]
  - name: ts-erases-in-white
    about: Draws over each ball in white, on a grey panel.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'g.clearRect(0, 0, W, H);', replace: '' }
      - { file: balls.ts, find: 'x[i] += dx[i];', replace: 'g.setColor(Color.WHITE); g.fillOval(x[i], y[i], size[i], size[i]); x[i] += dx[i];' }
    fails: [frames]
  - name: ts-erases-before-sleep
    about: Erases the balls before it sleeps.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'panel.sleep(100);', replace: '' }
      - { file: balls.ts, find: 'g.clearRect(0, 0, W, H);', replace: 'g.clearRect(0, 0, W, H); panel.sleep(100);' }
    fails: [frames]
  - name: ts-crashes-late
    about: Makes an impossible colour in frame 300.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'dx[i] = 1 + rand.nextInt(30);', replace: 'dx[i] = 10 + rand.nextInt(30);' }
      - { file: balls.ts, find: 'dy[i] = 1 + rand.nextInt(30);', replace: 'dy[i] = 10;' }
      - { file: balls.ts, find: 'panel.sleep(100);', replace: 'panel.sleep(100); g.setColor(new Color(frame < 300 ? 0 : frame, 0, 0));' }
    fails: [frames]
  - name: ts-crashes-at-once
    about: Makes an impossible colour before it draws.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'panel.setBackground(Color.LIGHT_GRAY);', replace: 'panel.setBackground(new Color(300, 0, 0));' }
    fails: [vertical]
  - name: ts-crashes-in-third-frame
    about: Makes an impossible colour before any ball has gone far.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'panel.sleep(100);', replace: 'panel.sleep(100); g.setColor(new Color(200 * frame, 0, 0));' }
    fails: [vertical]
  - name: ts-still-picture
    about: Draws ten balls in a row, once.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'true; frame++', replace: 'frame < 1; frame++' }
      - { file: balls.ts, find: 'y[i] = rand.nextInt(H - size[i]);', replace: 'y[i] = 9;' }
    fails: [vertical, horizontal]
  - name: ts-exits-at-once
    about: Exits on its first line.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'panel.setBackground(Color.LIGHT_GRAY);', replace: 'process.exit(0);' }
    fails: [vertical, horizontal]
  - name: ts-ends-early
    about: Ends after 15 frames, before a ball can meet both edges.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'true; frame++', replace: 'frame < 15; frame++' }
    review: [bounce]
  - name: ts-squares
    about: Draws squares, which a person must judge.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'g.fillOval(', replace: 'g.fillRect(' }
    review: [vertical, horizontal, sizes, colors, speeds, random, bounce, frames]
  - name: ts-starter-renamed
    about: The starter with a name and a comment changed, which earns nothing.
    from: starter
    edits:
      - { file: balls.ts, find: 'const PAUSE = 100;', replace: 'const DELAY = 100; // my own' }
      - { file: balls.ts, find: '(PAUSE)', replace: '(DELAY)' }
    fails: [horizontal, sizes, colors]
  - name: ts-starter-with-colours
    about: The starter with a colour for each ball, which earns the checks that hold.
    from: starter
    edits:
      - { file: balls.ts, find: 'g.fillOval(', replace: 'g.setColor(new Color(50 * i, 0, 0)); g.fillOval(' }
    fails: [horizontal, sizes]
  - name: ts-six-and-four-in-four-colours
    about: Has a ball too many, which does not excuse having too few colours.
    from: samples/varied/ts-objects-clamped
    edits:
      - { file: balls.ts, find: "n < 5,", replace: "n <= 5," }
      - { file: balls.ts, find: "n % 5", replace: "n % 4" }
    fails: [vertical, horizontal, colors]

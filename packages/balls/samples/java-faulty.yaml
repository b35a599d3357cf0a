# Model-written and model-labelled.
version: 1
exercise: balls
samples:
  - name: java-six-and-four
    about: Splits the balls with <=.
    from: samples/java-arrays
    edits:
      - { file: balls.java, find: 'i < 5', replace: 'i <= 5' }
    fails: [vertical, horizontal]
  - name: java-vertical-only
    about: Has varied the five vertical balls, and added no others.
    from: samples/java-arrays
    edits:
      - { file: balls.java, find: ', 5, 6, 7, 8, 9', replace: '' }
    fails: [horizontal]
  - name: java-one-size
    about: Every ball is 50 pixels wide.
    from: samples/java-arrays
    edits:
      - { file: balls.java, find: '20 + rand.nextInt(60)', replace: '50' }
    fails: [sizes]
  - name: java-one-colour-each-way
    about: Each five share one random colour.
    from: samples/java-arrays
    edits:
      - { file: balls.java, find: 'color[i] = anyColor();', replace: 'color[i] = i % 5 > 0 ? color[i - 1] : anyColor();' }
    fails: [colors]
  - name: java-opposite-speeds
    about: Two horizontal balls have the same speed in opposite directions.
    from: samples/java-arrays
    edits:
      - { file: balls.java, find: 'dx[i] = 1 + rand.nextInt(30);', replace: 'dx[i] = i > 8 ? -dx[8] : 1 + rand.nextInt(30);' }
    fails: [speeds]
  - name: java-no-random
    about: Fixes every value.
    from: samples/java-arrays
    edits:
      - { file: balls.java, find: '20 + rand.nextInt(60)', replace: '20 + 5 * i' }
      - { file: balls.java, find: 'color[i] = anyColor();', replace: 'color[i] = palette[i % 5];' }
      - { file: balls.java, find: 'x[i] = rand.nextInt(W - size[i]);', replace: 'x[i] = 70 * i;' }
      - { file: balls.java, find: 'y[i] = rand.nextInt(H - size[i]);', replace: 'y[i] = 50 * i;' }
      - { file: balls.java, find: 'dx[i] = 1 + rand.nextInt(30);', replace: 'dx[i] = i;' }
      - { file: balls.java, find: 'dy[i] = 1 + rand.nextInt(30);', replace: 'dy[i] = 7;' }
    fails: [random]
  - name: java-turns-at-height
    about: Horizontal balls turn at the panel's height.
    from: samples/java-arrays
    edits:
      - { file: balls.java, find: 'x[i] > W - size[i]', replace: 'x[i] > H - size[i]' }
      - { file: balls.java, find: 'x[i] = rand.nextInt(W - size[i]);', replace: 'x[i] = rand.nextInt(500);' }
    fails: [bounce]
  - name: java-no-left-edge
    about: Nothing turns a ball at the left edge.
    from: samples/java-arrays
    edits:
      - { file: balls.java, find: 'x[i] < 0 || ', replace: '' }
    fails: [bounce]
  - name: java-no-sleep
    about: Never sleeps.
    from: samples/java-arrays
    edits:
      - { file: balls.java, find: 'panel.sleep(100);', replace: '' }
    fails: [frames]
  - name: java-no-erase
    about: Never erases.
    from: samples/java-arrays
    edits:
      - { file: balls.java, find: 'g.clearRect(0, 0, W, H);', replace: '' }
    fails: [frames]
  - name: java-crashes-late
    about: Makes an impossible colour in frame 300.
    from: samples/java-arrays
    edits:
      - { file: balls.java, find: 'dx[i] = 1 + rand.nextInt(30);', replace: 'dx[i] = 10 + rand.nextInt(30);' }
      - { file: balls.java, find: 'dy[i] = 1 + rand.nextInt(30);', replace: 'dy[i] = 10;' }
      - { file: balls.java, find: 'panel.sleep(100);', replace: 'panel.sleep(100); g.setColor(new Color(frame < 300 ? 0 : frame, 0, 0));' }
    fails: [frames]
  - name: java-crashes-at-once
    about: Makes an impossible colour before it draws.
    from: samples/java-arrays
    edits:
      - { file: balls.java, find: 'panel.setBackground(Color.LIGHT_GRAY);', replace: 'panel.setBackground(new Color(300, 0, 0));' }
    fails: [vertical]
  - name: java-exits-at-once
    about: Exits on its first line.
    from: samples/java-arrays
    edits:
      - { file: balls.java, find: 'panel.setBackground(Color.LIGHT_GRAY);', replace: 'System.exit(0);' }
    fails: [vertical, horizontal]
  - name: java-ends-early
    about: Ends after 15 frames, before a ball can meet both edges.
    from: samples/java-arrays
    edits:
      - { file: balls.java, find: 'true; frame++', replace: 'frame < 15; frame++' }
    review: [bounce]
  - name: java-starter-renamed
    about: The starter with a name and a comment changed, which earns nothing.
    from: java/starter
    edits:
      - { file: balls.java, find: 'int PAUSE = 100;', replace: 'int DELAY = 100; // my own' }
      - { file: balls.java, find: '(PAUSE)', replace: '(DELAY)' }
    fails: [horizontal, sizes, colors]
  - name: java-seeded
    about: Seeds its Random, so every run is the same.
    from: samples/java-arrays
    edits:
      - { file: balls.java, find: 'new Random()', replace: 'new Random(4)' }
      - { file: balls.java, find: '20 + rand.nextInt(60)', replace: '20 + 5 * i' }
      - { file: balls.java, find: 'dx[i] = 1 + rand.nextInt(30);', replace: 'dx[i] = i;' }
    fails: [random]
  - name: java-one-field-forgotten
    about: One of ten copied lines still tests another ball's position.
    from: samples/java-fields
    edits:
      - { file: balls.java, find: 'if (x9 >= 800 || x9 <= 0)', replace: 'if (x9 >= 800 || x8 < -50)' }
    fails: [bounce]
  - name: java-one-ball
    about: Has a single ball, which goes up and down.
    from: java/src
    edits:
      - { file: balls.java, find: 'BALLS_EACH_WAY = 5', replace: 'BALLS_EACH_WAY = 1' }
      - { file: balls.java, find: 'addBalls(balls, 1, 0); // left and right', replace: '' }
    fails: [vertical, horizontal]

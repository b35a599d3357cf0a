# Model-written and model-labelled.
version: 1
exercise: balls
samples:
  - name: java-arrays
    about: Parallel arrays, erased by clearRect, overshooting the edge by a step.
    from: samples/java-arrays
  - name: java-clear
    about: Erases with clear.
    from: samples/java-arrays
    edits:
      - { file: balls.java, find: 'g.clearRect(0, 0, W, H);', replace: 'panel.clear();' }
  - name: java-background-rectangle
    about: Erases with a rectangle in a colour that is not the background's.
    from: samples/java-arrays
    edits:
      - { file: balls.java, find: 'g.clearRect(0, 0, W, H);', replace: 'g.setColor(Color.GRAY); g.fillRect(0, 0, W, H);' }
  - name: java-clear-each
    about: Erases each ball with a clearRect of its own.
    from: samples/java-arrays
    edits:
      - { file: balls.java, find: 'g.clearRect(0, 0, W, H);', replace: '' }
      - { file: balls.java, find: 'x[i] += dx[i];', replace: 'g.clearRect(x[i], y[i], size[i], size[i]); x[i] += dx[i];' }
  - name: java-overdraw-palette
    about: Draws over each ball, and picks from six colours of which one is the background's.
    from: samples/java-arrays
    edits:
      - { file: balls.java, find: 'g.clearRect(0, 0, W, H);', replace: '' }
      - { file: balls.java, find: 'x[i] += dx[i];', replace: 'g.setColor(Color.LIGHT_GRAY); g.fillOval(x[i], y[i], size[i], size[i]); x[i] += dx[i];' }
      - { file: balls.java, find: 'color[i] = anyColor();', replace: 'color[i] = palette[rand.nextInt(6)];' }
  - name: java-sleep-first
    about: Sleeps, erases and then draws.
    from: samples/java-arrays
    edits:
      - { file: balls.java, find: 'g.clearRect(0, 0, W, H);', replace: '' }
      - { file: balls.java, find: 'panel.sleep(100);', replace: '' }
      - { file: balls.java, find: 'frame++) {', replace: 'frame++) { panel.sleep(50); panel.clear();' }
  - name: java-sleep-each
    about: Sleeps once for each ball.
    from: samples/java-arrays
    edits:
      - { file: balls.java, find: 'panel.sleep(100);', replace: '' }
      - { file: balls.java, find: 'g.fillOval(x[i], y[i], size[i], size[i]);', replace: 'g.fillOval(x[i], y[i], size[i], size[i]); panel.sleep(10);' }
  - name: java-fives-in-turn
    about: Shows and erases each five in turn.
    from: samples/java-arrays
    edits:
      - { file: balls.java, find: 'g.fillOval(x[i], y[i], size[i], size[i]);', replace: 'g.fillOval(x[i], y[i], size[i], size[i]); if (i == 4) { panel.sleep(20); panel.clear(); }' }
  - name: java-wrong-first-frame
    about: Draws every ball in black in the corner before it starts, and sets each colour too late.
    from: samples/java-arrays
    edits:
      - { file: balls.java, find: 'panel.setBackground(Color.LIGHT_GRAY);', replace: 'panel.setBackground(Color.LIGHT_GRAY); for (int n = 0; n < 7; n++) g.fillOval(0, 0, 50, 50);' }
      - { file: balls.java, find: 'g.setColor(color[i]);', replace: '' }
      - { file: balls.java, find: 'g.fillOval(x[i], y[i], size[i], size[i]);', replace: 'g.fillOval(x[i], y[i], size[i], size[i]); g.setColor(color[i]);' }
  - name: java-decorated
    about: Adds a shadow, an outline and a highlight to each ball, with a sun and a caption.
    from: samples/java-arrays
    edits:
      - { file: balls.java, find: 'g.setColor(color[i]);', replace: 'g.setColor(Color.GRAY); g.fillOval(x[i] + 3, y[i] + 3, size[i], size[i]); g.setColor(color[i]);' }
      - { file: balls.java, find: 'g.fillOval(x[i], y[i], size[i], size[i]);', replace: 'g.fillOval(x[i], y[i], size[i], size[i]); g.setColor(Color.BLACK); g.drawOval(x[i], y[i], size[i], size[i]); g.setColor(Color.WHITE); g.fillOval(x[i] + 6, y[i] + 6, 5, 5);' }
      - { file: balls.java, find: 'panel.sleep(100);', replace: 'g.setColor(Color.YELLOW); g.fillOval(700, 20, 60, 60); g.drawString("Frame " + frame, 9, 20); panel.sleep(100);' }
  - name: java-one-lane-shuffled
    about: Every ball starts in the middle, so each five share a lane, and the order of drawing changes.
    from: samples/java-arrays
    edits:
      - { file: balls.java, find: 'x[i] = rand.nextInt(W - size[i]);', replace: 'x[i] = 400;' }
      - { file: balls.java, find: 'y[i] = rand.nextInt(H - size[i]);', replace: 'y[i] = 300;' }
      - { file: balls.java, find: 'g.clearRect(0, 0, W, H);', replace: 'g.clearRect(0, 0, W, H); Collections.shuffle(Arrays.asList(order));' }
  - name: java-new-look-at-bounce
    about: A ball gets a new colour and speed at each bounce.
    from: samples/java-arrays
    edits:
      - { file: balls.java, find: '{ dx[i] = -dx[i]; }', replace: '{ dx[i] = (dx[i] > 0 ? -1 : 1) * (1 + rand.nextInt(30)); color[i] = anyColor(); }' }
  - name: java-unlucky-draws
    about: A random speed can be 0, and a random start can stick at an edge.
    from: samples/java-arrays
    edits:
      - { file: balls.java, find: 'dx[i] = 1 + rand.nextInt(30);', replace: 'dx[i] = rand.nextInt(20);' }
      - { file: balls.java, find: 'dy[i] = 1 + rand.nextInt(30);', replace: 'dy[i] = rand.nextInt(20);' }
      - { file: balls.java, find: 'x[i] = rand.nextInt(W - size[i]);', replace: 'x[i] = rand.nextInt(W);' }
      - { file: balls.java, find: 'y[i] = rand.nextInt(H - size[i]);', replace: 'y[i] = rand.nextInt(H);' }
  - name: java-other-panel
    about: Uses a tall, narrow panel.
    from: samples/java-arrays
    edits:
      - { file: balls.java, find: 'W = 800', replace: 'W = 300' }
      - { file: balls.java, find: 'H = 600', replace: 'H = 900' }
  - name: java-fields
    about: Numbered fields, erased by overdrawing, turning when the corner passes the edge.
    from: samples/java-fields
  - name: java-shapes
    about: Objects with fractional speeds, drawn with Graphics2D's shapes and transforms.
    from: samples/java-objects
  - name: java-arcs
    about: Draws each ball as a full arc.
    from: samples/java-arrays
    edits:
      - { file: balls.java, find: 'g.fillOval(x[i], y[i], size[i], size[i]);', replace: 'g.fillArc(x[i], y[i], size[i], size[i], 0, 360);' }
  - name: java-panel-methods
    about: Calls more of the textbook's DrawingPanel.
    from: java/src
    edits:
      - { file: balls.java, find: 'new DrawingPanel(WIDTH, HEIGHT);', replace: 'new DrawingPanel(WIDTH, HEIGHT); panel.setAlwaysOnTop(true); panel.setGridLines(false);' }

# Model-written and model-labelled.
version: 1
exercise: balls
samples:
  - name: ts-arrays
    about: Parallel arrays, erased by clearRect, overshooting the edge by a step.
    from: samples/arrays
  - name: ts-clear
    about: Erases with clear.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'g.clearRect(0, 0, W, H);', replace: 'panel.clear();' }
  - name: ts-background-rectangle
    about: Erases with a rectangle in a colour that is not the background's.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'g.clearRect(0, 0, W, H);', replace: 'g.setColor(Color.GRAY); g.fillRect(0, 0, W, H);' }
  - name: ts-clear-each
    about: Erases each ball with a clearRect of its own.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'g.clearRect(0, 0, W, H);', replace: '' }
      - { file: balls.ts, find: 'x[i] += dx[i];', replace: 'g.clearRect(x[i], y[i], size[i], size[i]); x[i] += dx[i];' }
  - name: ts-overdraw-palette
    about: Draws over each ball, and picks from six colours of which one is the background's.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'g.clearRect(0, 0, W, H);', replace: '' }
      - { file: balls.ts, find: 'x[i] += dx[i];', replace: 'g.setColor(Color.LIGHT_GRAY); g.fillOval(x[i], y[i], size[i], size[i]); x[i] += dx[i];' }
      - { file: balls.ts, find: 'color[i] = anyColor();', replace: 'color[i] = palette[rand.nextInt(6)];' }
  - name: ts-overdraw-large
    about: Draws over each ball with a much larger oval.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'g.clearRect(0, 0, W, H);', replace: '' }
      - { file: balls.ts, find: 'x[i] += dx[i];', replace: 'g.setColor(Color.LIGHT_GRAY); g.fillOval(x[i] - 8, y[i] - 8, size[i] + 16, size[i] + 16); x[i] += dx[i];' }
  - name: ts-sleep-first
    about: Sleeps, erases and then draws.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'g.clearRect(0, 0, W, H);', replace: '' }
      - { file: balls.ts, find: 'panel.sleep(100);', replace: '' }
      - { file: balls.ts, find: 'frame++) {', replace: 'frame++) { panel.sleep(50); panel.clear();' }
  - name: ts-sleep-each
    about: Sleeps once for each ball.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'panel.sleep(100);', replace: '' }
      - { file: balls.ts, find: 'g.fillOval(x[i], y[i], size[i], size[i]);', replace: 'g.fillOval(x[i], y[i], size[i], size[i]); panel.sleep(10);' }
  - name: ts-fives-in-turn
    about: Shows and erases each five in turn.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'g.fillOval(x[i], y[i], size[i], size[i]);', replace: 'g.fillOval(x[i], y[i], size[i], size[i]); if (i == 4) { panel.sleep(20); panel.clear(); }' }
  - name: ts-wrong-first-frame
    about: Draws every ball in black in the corner before it starts, and sets each colour too late.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'panel.setBackground(Color.LIGHT_GRAY);', replace: 'panel.setBackground(Color.LIGHT_GRAY); for (let n = 0; n < 7; n++) g.fillOval(0, 0, 50, 50);' }
      - { file: balls.ts, find: 'g.setColor(color[i]);', replace: '' }
      - { file: balls.ts, find: 'g.fillOval(x[i], y[i], size[i], size[i]);', replace: 'g.fillOval(x[i], y[i], size[i], size[i]); g.setColor(color[i]);' }
  - name: ts-decorated
    about: Adds a shadow, an outline and a highlight to each ball, with a sun and a caption.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'g.setColor(color[i]);', replace: 'g.setColor(Color.GRAY); g.fillOval(x[i] + 3, y[i] + 3, size[i], size[i]); g.setColor(color[i]);' }
      - { file: balls.ts, find: 'g.fillOval(x[i], y[i], size[i], size[i]);', replace: 'g.fillOval(x[i], y[i], size[i], size[i]); g.setColor(Color.BLACK); g.drawOval(x[i], y[i], size[i], size[i]); g.setColor(Color.WHITE); g.fillOval(x[i] + 6, y[i] + 6, 5, 5);' }
      - { file: balls.ts, find: 'panel.sleep(100);', replace: 'g.setColor(Color.YELLOW); g.fillOval(700, 20, 60, 60); g.drawString("Frame " + frame, 9, 20); panel.sleep(100);' }
  - name: ts-rings
    about: Draws the balls as outlines only.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'g.fillOval(', replace: 'g.drawOval(' }
  - name: ts-one-lane-shuffled
    about: Every ball starts in the middle, so each five share a lane, and the order of drawing changes.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'x[i] = rand.nextInt(W - size[i]);', replace: 'x[i] = 400;' }
      - { file: balls.ts, find: 'y[i] = rand.nextInt(H - size[i]);', replace: 'y[i] = 300;' }
      - { file: balls.ts, find: 'g.clearRect(0, 0, W, H);', replace: 'g.clearRect(0, 0, W, H); order.sort(() => Math.random() - 0.5);' }
  - name: ts-new-look-at-bounce
    about: A ball gets a new colour and speed at each bounce.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: '{ dx[i] = -dx[i]; }', replace: '{ dx[i] = (dx[i] > 0 ? -1 : 1) * (1 + rand.nextInt(30)); color[i] = anyColor(); }' }
  - name: ts-flashing
    about: Every ball has a new colour in every frame.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'g.setColor(color[i]);', replace: 'g.setColor(anyColor());' }
  - name: ts-small-ranges
    about: Draws each size, colour and speed from only five values, so some nearly always match.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: '20 + rand.nextInt(60)', replace: '20 + 10 * rand.nextInt(5)' }
      - { file: balls.ts, find: 'color[i] = anyColor();', replace: 'color[i] = palette[rand.nextInt(5)];' }
      - { file: balls.ts, find: 'dx[i] = 1 + rand.nextInt(30);', replace: 'dx[i] = 1 + rand.nextInt(5);' }
  - name: ts-unlucky-draws
    about: A random speed can be 0, and a random start can stick at an edge.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'dx[i] = 1 + rand.nextInt(30);', replace: 'dx[i] = rand.nextInt(20);' }
      - { file: balls.ts, find: 'dy[i] = 1 + rand.nextInt(30);', replace: 'dy[i] = rand.nextInt(20);' }
      - { file: balls.ts, find: 'x[i] = rand.nextInt(W - size[i]);', replace: 'x[i] = rand.nextInt(W);' }
      - { file: balls.ts, find: 'y[i] = rand.nextInt(H - size[i]);', replace: 'y[i] = rand.nextInt(H);' }
  - name: ts-other-panel
    about: Uses a tall, narrow panel.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'W = 800', replace: 'W = 300' }
      - { file: balls.ts, find: 'H = 600', replace: 'H = 900' }
  - name: ts-ends-late
    about: Ends after 2,000 frames.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'true; frame++', replace: 'frame < 2000; frame++' }
  - name: ts-same-vertical-speed
    about: The vertical balls share a speed, which is allowed.
    from: samples/arrays
    edits:
      - { file: balls.ts, find: 'dy[i] = 1 + rand.nextInt(30);', replace: 'dy[i] = 9;' }
  - name: ts-closures
    about: Each ball erases, moves, draws and sleeps by itself, clamped to the edges.
    from: samples/closures
  - name: ts-flickers
    about: Draws every ball in a new random size and colour at each frame.
    from: samples/varied/triangle-wave
    edits:
      - { file: balls.ts, find: 'const size = 18 + 7 * i;', replace: 'const size = 30 + dice.nextInt(20);' }
      - { file: balls.ts, find: 'new Color(25 * i, 60, 255 - 25 * i)', replace: 'new Color(dice.nextInt(256), dice.nextInt(256), 0)' }
      - { file: balls.ts, find: '450 - size', replace: '410' }
      - { file: balls.ts, find: '900 - size', replace: '860' }

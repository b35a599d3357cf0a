# Model-written and model-labelled. Each prints its guess, takes a second or two, and only then reads.
version: 1
exercise: guess
samples:
  - name: java-slow-sleeps
    about: Sleeps between each guess and the read.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'String answer = readAnswer', replace: 'try { Thread.sleep(2000); } catch (InterruptedException e) { return; } String answer = readAnswer' }
  - name: java-slow-watches-clock
    about: Watches the clock between each guess and the read.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'String answer = readAnswer', replace: 'long end = System.nanoTime() + 2_000_000_000L; while (System.nanoTime() < end) {} String answer = readAnswer' }
  - name: java-slow-counts
    about: Counts between each guess and the read.
    from: samples/java-halving
    edits:
      - { file: Guess.java, find: 'String answer = readAnswer', replace: 'double sum = 0; for (long i = 0; i < 200_000_000L; i++) { sum += Math.sqrt(i); } String answer = readAnswer' }
  - name: java-slow-counts-and-sticks
    about: Counts up to a constant before each random guess, and never guesses the maximum.
    from: samples/java-random
    edits:
      - { file: Guess.java, find: 'LIMIT = 100;', replace: 'LIMIT = 100; static final int DELAY = 50000000;' }
      - { file: Guess.java, find: 'tries++;', replace: 'tries++; for (int i = 0; i < DELAY; i++) {}' }
      - { file: Guess.java, find: 'max = LIMIT;', replace: 'max = LIMIT - 1;' }
    fails: [finds-number]
  - name: ts-slow-watches-clock
    about: Watches the clock between each guess and the read.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'const answer: string = readAnswer', replace: 'const end = Date.now() + 2000; while (Date.now() < end) {} const answer: string = readAnswer' }
  - name: ts-slow-sleeps
    about: Sleeps between each guess and the read.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'const answer: string = readAnswer', replace: 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2000); const answer: string = readAnswer' }
  - name: ts-slow-counts
    about: Counts between each guess and the read.
    from: samples/ts-halving
    edits:
      - { file: Guess.ts, find: 'const answer: string = readAnswer', replace: 'let sum = 0; for (let i = 0; i < 1e8; i++) { sum += Math.sqrt(i); } const answer: string = readAnswer' }

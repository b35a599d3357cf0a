# Model-written and model-labelled.
version: 1
exercise: validator
samples:
  - name: plain
    about: Writes each loop out, with character tests and a Random.
    from: samples/plain
  - name: functional
    about: Shares one loop, prints whole lines and draws with Math.random.
    from: samples/functional
  - name: redraws
    about: Draws from a wide range until the number fits.
    from: samples/plain
    edits:
      - { file: Validator.ts, find: 'return min + new Random().nextInt(max - min + 1);', replace: 'const width = max - min + 1; let size = 1; while (size < width) size *= 2; let n = width; while (n >= width) n = new Random().nextInt(size); return min + n;' }
  - name: imports-the-answer
    about: Imports the finished validator.
    from: samples/plain
    edits:
      - { file: Validator.ts, find: 'import { print', replace: 'import "@funfair/validator"; import { print' }
    fails: [builds]
  - name: parse-int
    about: Trusts parseInt, which takes 12abc for 12.
    from: samples/plain
    edits:
      - { file: Validator.ts, find: 'Validator.isDigits(line.startsWith("-") ? line.slice(1) : line)', replace: 'true' }
      - { file: Validator.ts, find: 'const whole = Number(line)', replace: 'const whole = parseInt(line)' }
    fails: [int]
  - name: number-alone
    about: Trusts Number, which takes an empty line for 0.
    from: samples/plain
    edits:
      - { file: Validator.ts, find: 'Validator.isDigits(line.startsWith("-") ? line.slice(1) : line)', replace: 'true' }
    fails: [int]
  - name: exponent
    about: Refuses an empty line, but takes 1e3.
    from: samples/plain
    edits:
      - { file: Validator.ts, find: 'Validator.isDigits(line.startsWith("-") ? line.slice(1) : line)', replace: 'line !== ""' }
    fails: [int]
  - name: unsafe
    about: Takes numbers that are too large to hold exactly.
    from: samples/plain
    edits:
      - { file: Validator.ts, find: 'isSafeInteger', replace: 'isInteger' }
    fails: [int]
  - name: no-negatives
    about: Refuses a minus sign.
    from: samples/plain
    edits:
      - { file: Validator.ts, find: 'Validator.isDigits(line.startsWith("-") ? line.slice(1) : line)', replace: 'Validator.isDigits(line)' }
    fails: [int]
  - name: untrimmed-int
    about: Refuses a whole number with spaces around it.
    from: samples/plain
    edits:
      - { file: Validator.ts, find: "const line = Validator.read(prompt);\n      const whole", replace: 'print(prompt); const line = new Scanner().nextLine(); const whole' }
    fails: [int]
  - name: excludes-max
    about: Refuses the maximum.
    from: samples/plain
    edits:
      - { file: Validator.ts, find: 'whole <= max', replace: 'whole < max' }
    fails: [int-range]
  - name: excludes-min
    about: Refuses the minimum.
    from: samples/plain
    edits:
      - { file: Validator.ts, find: 'whole >= min', replace: 'whole > min' }
    fails: [int-range]
  - name: or-for-and
    about: Joins its two comparisons with or.
    from: samples/plain
    edits:
      - { file: Validator.ts, find: 'whole >= min && whole', replace: 'whole >= min || whole' }
    fails: [int-range]
  - name: infinity
    about: Takes Infinity for a double.
    from: samples/plain
    edits:
      - { file: Validator.ts, find: 'Number.isFinite(value)', replace: '!Number.isNaN(value)' }
    fails: [double]
  - name: parse-float
    about: Trusts parseFloat, which takes 1.5abc for 1.5.
    from: samples/plain
    edits:
      - { file: Validator.ts, find: 'const value = Number(line)', replace: 'const value = parseFloat(line)' }
    fails: [double]
  - name: double-excludes-max
    about: Refuses the maximum of a range of doubles.
    from: samples/plain
    edits:
      - { file: Validator.ts, find: 'value <= max', replace: 'value < max' }
    fails: [double]
  - name: missing-method
    about: Has misspelled getDoubleWithinRange.
    from: samples/plain
    edits:
      - { file: Validator.ts, find: 'getDoubleWithinRange', replace: 'getDoubleInRange' }
    fails: [double]
  - name: untrimmed-text
    about: Returns a line with its spaces.
    from: samples/plain
    edits:
      - { file: Validator.ts, find: "const text = Validator.read(prompt);\n      if (text !== \"\") return text;", replace: 'print(prompt); const text = new Scanner().nextLine(); if (text.trim() !== "") return text;' }
    fails: [text]
  - name: blank-text
    about: Returns a blank line.
    from: samples/plain
    edits:
      - { file: Validator.ts, find: 'if (text !== "") return', replace: 'return' }
    fails: [text]
  - name: choice-as-typed
    about: Returns the choice as it was typed.
    from: samples/plain
    edits:
      - { file: Validator.ts, find: 'return option;', replace: 'return answer;' }
    fails: [choice]
  - name: choice-by-prefix
    about: Takes the first option that starts with the answer.
    from: samples/plain
    edits:
      - { file: Validator.ts, find: 'option.toLowerCase() === answer.toLowerCase()', replace: 'answer !== "" && option.toLowerCase().startsWith(answer.toLowerCase())' }
    fails: [choice]
  - name: anything-is-no
    about: Takes any other answer for no.
    from: samples/plain
    edits:
      - { file: Validator.ts, find: 'if (letter === "N") return false;', replace: 'return false;' }
    fails: [choice]
  - name: silent
    about: Asks again without saying what was wrong.
    from: samples/plain
    edits:
      - { file: Validator.ts, find: 'println("Out of range.");', replace: '', all: true }
    fails: [reprompt]
  - name: prompts-once
    about: Does not print the prompt again.
    from: samples/plain
    edits:
      - { file: Validator.ts, find: 'println("Type something.");', replace: 'println("Type something."); prompt = "";' }
    fails: [reprompt]
  - name: reads-on
    about: Reads a further line after the good one.
    from: samples/plain
    edits:
      - { file: Validator.ts, find: 'return option;', replace: '{ new Scanner().nextLine(); return option; }' }
    fails: [reprompt]
  - name: never-max
    about: Never draws the maximum.
    from: samples/plain
    edits:
      - { file: Validator.ts, find: 'min + new Random().nextInt(max - min + 1)', replace: 'min + Math.floor(Math.random() * (max - min))' }
    fails: [random-range]
  - name: past-max
    about: Uses the maximum as the number of values.
    from: samples/plain
    edits:
      - { file: Validator.ts, find: 'min + new Random().nextInt(max - min + 1)', replace: 'min + Math.floor(Math.random() * Math.abs(max))' }
    fails: [random-range]
  - name: truncates
    about: Cuts the fraction off, which goes wrong below zero.
    from: samples/plain
    edits:
      - { file: Validator.ts, find: 'min + new Random().nextInt(max - min + 1)', replace: 'Math.trunc(min + Math.random() * (max - min + 1))' }
    fails: [random-range]
  - name: same-seed
    about: Seeds a new Random for each call.
    from: samples/plain
    edits:
      - { file: Validator.ts, find: 'new Random()', replace: 'new Random(42)' }
    fails: [random-range]
  - name: rounds
    about: Rounds, so that the ends come up half as often.
    from: samples/plain
    edits:
      - { file: Validator.ts, find: 'min + new Random().nextInt(max - min + 1)', replace: 'min + Math.round(Math.random() * (max - min))' }
    fails: [random-uniform]
  - name: takes-turns
    about: Goes through the values in turn.
    from: samples/plain
    edits:
      - { file: Validator.ts, find: 'min + new Random().nextInt(max - min + 1)', replace: 'min + (Validator.turn++ % (max - min + 1))' }
      - { file: Validator.ts, find: 'export class Validator {', replace: 'export class Validator { static turn = 0;' }
    fails: [random-uniform]

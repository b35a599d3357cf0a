# Model-written from the handout alone, and model-labelled.
version: 1
exercise: validator
samples:
  - name: blind-8-digit-by-digit
    about: "Checks each character, with a new Scanner for each line."
    from: samples/blind-8/digit-by-digit
  - name: blind-8-throw-and-catch
    about: "Arrow functions, exceptions, recursion and red messages."
    from: samples/blind-8/throw-and-catch
  - name: blind-8-flags-and-this
    about: "One loop with a flag, numbered errors and a hint after the prompt."
    from: samples/blind-8/flags-and-this
  - name: blind-8-digit-by-digit-lone-minus
    about: "A minus sign or an empty line counts as a number."
    from: samples/blind-8/digit-by-digit
    edits:
      - { file: Validator.ts, find: "digits > 0 && dots", replace: "dots" }
    fails: [int, double]
    passes: [text, choice, random-range, random-uniform]
  - name: blind-8-digit-by-digit-range-checked-once
    about: "The range is checked once, and a choice comes back in capitals."
    from: samples/blind-8/digit-by-digit
    edits:
      - { file: Validator.ts, find: "while (n < min", replace: "if (n < min" }
      - { file: Validator.ts, find: "return options[i];", replace: "return typed;" }
    fails: [int-range, choice]
    passes: [int, double, text, random-range, random-uniform]
  - name: blind-8-digit-by-digit-silent-and-short
    about: "A blank string gets no message, and the lowest random value never comes."
    from: samples/blind-8/digit-by-digit
    edits:
      - { file: Validator.ts, find: "      println(\"type something\");\n", replace: "" }
      - { file: Validator.ts, find: "max - min + 1", replace: "Math.max(1, max - min)" }
    fails: [reprompt, random-range]
    passes: [int, int-range, double, text, choice]
  - name: blind-8-throw-and-catch-retry-not-returned
    about: "The value of the retry is dropped."
    from: samples/blind-8/throw-and-catch
    edits:
      - { file: Validator.ts, find: "    return insist(prompt, parse);", replace: "    insist(prompt, parse);\n    return text as T;" }
    fails: [int, int-range, double, text, choice]
    passes: [random-range, random-uniform]
  - name: blind-8-throw-and-catch-rounded-and-parse-float
    about: "Random values are rounded, and parseFloat reads the doubles."
    from: samples/blind-8/throw-and-catch
    edits:
      - { file: Validator.ts, find: "Math.floor(Math.random() * (max - min + 1))", replace: "Math.round(Math.random() * (max - min))" }
      - { file: Validator.ts, find: "Number(text)", replace: "parseFloat(text)" }
    fails: [random-uniform, double]
    passes: [int, int-range, text, choice, random-range]
  - name: blind-8-throw-and-catch-prefix-choice
    about: "The start of an option is accepted."
    from: samples/blind-8/throw-and-catch
    edits:
      - { file: Validator.ts, find: "o.toLowerCase() === t.toLowerCase()", replace: "o.toLowerCase().startsWith(t.toLowerCase())" }
    fails: [choice]
    passes: [int, int-range, double, text, random-range, random-uniform]
  - name: blind-8-flags-and-this-zero-refused
    about: "Zero is taken for a failed conversion."
    from: samples/blind-8/flags-and-this
    edits:
      - { file: Validator.ts, find: "text === \"\" ||", replace: "!value ||" }
    fails: [int, double]
    passes: [text, choice, random-range, random-uniform]
  - name: blind-8-flags-and-this-min-value-and-untrimmed
    about: "Number.MIN_VALUE is taken for the lowest double, and strings keep their trailing spaces."
    from: samples/blind-8/flags-and-this
    edits:
      - { file: Validator.ts, find: "-Infinity, Infinity, false", replace: "Number.MIN_VALUE, Number.MAX_VALUE, false" }
      - { file: Validator.ts, find: "return entry.trim();", replace: "return entry.trimStart();" }
      - { file: Validator.ts, find: "this.getString(prompt).toLowerCase()", replace: "this.getString(prompt).trim().toLowerCase()" }
    fails: [double, text]
    passes: [int, int-range, choice, random-range, random-uniform]

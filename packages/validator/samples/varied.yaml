# Model-written with no sight of the checks, and model-labelled.
version: 1
exercise: validator
audit-only: true
samples:
  - name: ts-pasted-loops
    about: The same loop pasted into every method.
    from: samples/varied/ts-pasted-loops
  - name: ts-recursive-digits
    about: Recursion, digits checked by hand, and prompts on a line of their own.
    from: samples/varied/ts-recursive-digits
  - name: ts-one-helper
    about: One helper that takes a test, and a new Scanner for each question.
    from: samples/varied/ts-one-helper
  - name: ts-pasted-loops-never-max
    about: The random number never reaches max.
    from: samples/varied/ts-pasted-loops
    edits:
    - file: Validator.ts
      find: max - min + 1
      replace: max - min
    fails:
    - random-range
  - name: ts-pasted-loops-empty-is-zero
    about: getDouble takes an empty line for 0.
    from: samples/varied/ts-pasted-loops
    edits:
    - file: Validator.ts
      find: s != "" && isFinite
      replace: isFinite
    fails:
    - double
  - name: ts-recursive-digits-typed-spelling
    about: getChoice returns the lower-cased answer rather than the option.
    from: samples/varied/ts-recursive-digits
    edits:
    - file: Validator.ts
      find: return found;
      replace: return line;
    fails:
    - choice
  - name: ts-one-helper-prompts-once
    about: The prompt is not shown again after a refusal.
    from: samples/varied/ts-one-helper
    edits:
    - file: Validator.ts
      find: "    print(prompt);\n    s ="
      replace: '    s ='
    fails:
    - reprompt
  - name: digit-by-digit
    about: "Checks each character, with a new Scanner for each line."
    from: samples/varied/digit-by-digit
  - name: throw-and-catch
    about: "Arrow functions, exceptions, recursion and red messages."
    from: samples/varied/throw-and-catch
  - name: flags-and-this
    about: "One loop with a flag, numbered errors and a hint after the prompt."
    from: samples/varied/flags-and-this
  - name: digit-by-digit-lone-minus
    about: "A minus sign or an empty line counts as a number."
    from: samples/varied/digit-by-digit
    edits:
      - { file: Validator.ts, find: "digits > 0 && dots", replace: "dots" }
    fails: [int, double]
    passes: [text, choice, random-range, random-uniform]
  - name: digit-by-digit-range-checked-once
    about: "The range is checked once, and a choice comes back in capitals."
    from: samples/varied/digit-by-digit
    edits:
      - { file: Validator.ts, find: "while (n < min", replace: "if (n < min" }
      - { file: Validator.ts, find: "return options[i];", replace: "return typed;" }
    fails: [int-range, choice]
    passes: [int, double, text, random-range, random-uniform]
  - name: digit-by-digit-silent-and-short
    about: "A blank string gets no message, and the lowest random value never comes."
    from: samples/varied/digit-by-digit
    edits:
      - { file: Validator.ts, find: "      println(\"type something\");\n", replace: "" }
      - { file: Validator.ts, find: "max - min + 1", replace: "Math.max(1, max - min)" }
    fails: [reprompt, random-range]
    passes: [int, int-range, double, text, choice]
  - name: throw-and-catch-retry-not-returned
    about: "The value of the retry is dropped."
    from: samples/varied/throw-and-catch
    edits:
      - { file: Validator.ts, find: "    return insist(prompt, parse);", replace: "    insist(prompt, parse);\n    return text as T;" }
    fails: [int, int-range, double, text, choice]
    passes: [random-range, random-uniform]
  - name: throw-and-catch-rounded-and-parse-float
    about: "Random values are rounded, and parseFloat reads the doubles."
    from: samples/varied/throw-and-catch
    edits:
      - { file: Validator.ts, find: "Math.floor(Math.random() * (max - min + 1))", replace: "Math.round(Math.random() * (max - min))" }
      - { file: Validator.ts, find: "Number(text)", replace: "parseFloat(text)" }
    fails: [random-uniform, double]
    passes: [int, int-range, text, choice, random-range]
  - name: throw-and-catch-prefix-choice
    about: "The start of an option is accepted."
    from: samples/varied/throw-and-catch
    edits:
      - { file: Validator.ts, find: "o.toLowerCase() === t.toLowerCase()", replace: "o.toLowerCase().startsWith(t.toLowerCase())" }
    fails: [choice]
    passes: [int, int-range, double, text, random-range, random-uniform]
  - name: flags-and-this-zero-refused
    about: "Zero is taken for a failed conversion."
    from: samples/varied/flags-and-this
    edits:
      - { file: Validator.ts, find: "text === \"\" ||", replace: "!value ||" }
    fails: [int, double]
    passes: [text, choice, random-range, random-uniform]
  - name: flags-and-this-min-value-and-untrimmed
    about: "Number.MIN_VALUE is taken for the lowest double, and strings keep their trailing spaces."
    from: samples/varied/flags-and-this
    edits:
      - { file: Validator.ts, find: "-Infinity, Infinity, false", replace: "Number.MIN_VALUE, Number.MAX_VALUE, false" }
      - { file: Validator.ts, find: "return entry.trim();", replace: "return entry.trimStart();" }
      - { file: Validator.ts, find: "this.getString(prompt).toLowerCase()", replace: "this.getString(prompt).trim().toLowerCase()" }
    fails: [double, text]
    passes: [int, int-range, choice, random-range, random-uniform]
  - name: ts-patterns
    from: samples/varied/ts-patterns
  - name: ts-no-minus
    from: samples/varied/ts-patterns
    edits:
      - { file: Validator.ts, find: "^-?\\d+$", replace: "^\\d+$" }
    fails: [int]
  - name: ts-range-checked-once
    from: samples/varied/ts-patterns
    edits:
      - { file: Validator.ts, find: "while (n < min", replace: "if (n < min" }
    fails: [int-range]
  - name: ts-choice-as-typed-and-no-top
    from: samples/varied/ts-patterns
    edits:
      - { file: Validator.ts, find: "return o;", replace: "return t;" }
      - { file: Validator.ts, find: "max - min + 1", replace: "max - min" }
    fails: [choice, random-range]
  - name: ts-recursive
    from: samples/varied/ts-recursive
  - name: ts-rounds-the-draw
    from: samples/varied/ts-recursive
    edits:
      - { file: Validator.ts, find: "Math.floor(Math.random() * (max + 1 - min))", replace: "Math.round(Math.random() * (max - min))" }
    fails: [random-uniform]
  - name: ts-first-option-refused
    from: samples/varied/ts-recursive
    edits:
      - { file: Validator.ts, find: "at >= 0", replace: "at > 0" }
    fails: [choice]
  - name: ts-silent-at-blank
    from: samples/varied/ts-recursive
    edits:
      - { file: Validator.ts, find: "println(\"** Required **\");", replace: "" }
    fails: [reprompt]
  - name: ts-throws-and-catches
    from: samples/varied/ts-throws-and-catches
  - name: ts-min-value-is-not-negative
    from: samples/varied/ts-throws-and-catches
    edits:
      - { file: Validator.ts, find: "-Number.MAX_VALUE", replace: "Number.MIN_VALUE" }
    fails: [double]
  - name: ts-first-word-only
    from: samples/varied/ts-throws-and-catches
    edits:
      - { file: Validator.ts, find: "\"is blank\"); return s;", replace: "\"is blank\"); return s.split(\" \")[0];" }
    fails: [text]

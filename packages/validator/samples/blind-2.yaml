# Model-written from the handout alone, and model-labelled.
version: 1
exercise: validator
samples:
- name: blind-2-ts-pasted-loops
  about: The same loop pasted into every method.
  from: samples/blind-2/ts-pasted-loops
- name: blind-2-ts-recursive-digits
  about: Recursion, digits checked by hand, and prompts on a line of their own.
  from: samples/blind-2/ts-recursive-digits
- name: blind-2-ts-one-helper
  about: One helper that takes a test, and a new Scanner for each question.
  from: samples/blind-2/ts-one-helper
- name: blind-2-ts-pasted-loops-never-max
  about: The random number never reaches max.
  from: samples/blind-2/ts-pasted-loops
  edits:
  - file: Validator.ts
    find: max - min + 1
    replace: max - min
  fails:
  - random-range
- name: blind-2-ts-pasted-loops-empty-is-zero
  about: getDouble takes an empty line for 0.
  from: samples/blind-2/ts-pasted-loops
  edits:
  - file: Validator.ts
    find: s != "" && isFinite
    replace: isFinite
  fails:
  - double
- name: blind-2-ts-recursive-digits-typed-spelling
  about: getChoice returns the lower-cased answer rather than the option.
  from: samples/blind-2/ts-recursive-digits
  edits:
  - file: Validator.ts
    find: return found;
    replace: return line;
  fails:
  - choice
- name: blind-2-ts-one-helper-prompts-once
  about: The prompt is not shown again after a refusal.
  from: samples/blind-2/ts-one-helper
  edits:
  - file: Validator.ts
    find: "    print(prompt);\n    s ="
    replace: '    s ='
  fails:
  - reprompt

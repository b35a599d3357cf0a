# Mutants of the reference that break no requirement. The reasons are model-written.
version: 1
exercise: validator
survivors:
  - reason: "Only a call with an empty range, fractional bounds or no options changes, which is not judged."
    mutants:
      - 'Validator.ts getRandomIntWithinRange: !Number.isInteger(min) || !Number.isInteger(max) ⇒ false'
      - 'Validator.ts getRandomIntWithinRange: !Number.isInteger(min) || !Number.isInteger(max) ⇒ !Number.isInteger(min) && !Number.isInteger(max)'
      - 'Validator.ts getRandomIntWithinRange: { throw new RangeError(`The bounds must be whole… ⇒ {}'
      - 'Validator.ts getRandomIntWithinRange: `The bounds must be whole numbers, but they are … ⇒ ``'
      - 'parse-numbers.ts parseInteger: Math.ceil(min) > max ⇒ false'
      - 'parse-numbers.ts parseInteger: { throw new RangeError(`There is no whole number… ⇒ {}'
      - 'parse-numbers.ts parseInteger: `There is no whole number from ${min} to ${max}.… ⇒ ``'
      - 'parse-numbers.ts requireRange: { // Written with "not" so that NaN, which fails… ⇒ {}'
      - 'parse-numbers.ts requireRange: !(min <= max) ⇒ false'
      - 'parse-numbers.ts requireRange: min <= max ⇒ true'
      - 'parse-numbers.ts requireRange: { throw new RangeError(`There is no number from … ⇒ {}'
      - 'parse-numbers.ts requireRange: `There is no number from ${min} to ${max}: min m… ⇒ ``'
      - 'parse-words.ts parseChoice: options.length === 0 ⇒ false'
      - 'parse-words.ts parseChoice: { throw new RangeError("There is nothing to choo… ⇒ {}'
      - 'parse-words.ts parseChoice: "There is nothing to choose from: give at least … ⇒ ""'
  - reason: "Equivalent: the result of this trial parse is not used."
    mutants:
      - 'Validator.ts ask: "" ⇒ "Stryker was here!"'
  - reason: "What the looser pattern lets through is NaN, and is refused by the next test, or is hexadecimal, which is not judged."
    mutants:
      - 'parse-numbers.ts: /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i ⇒ /[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i'
      - 'parse-numbers.ts: /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i ⇒ /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?/i'
  - reason: "Only exponents, or fractions with no digit before the point, change. Neither is judged."
    mutants:
      - 'parse-numbers.ts: /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i ⇒ /^[+-]?(\d+(\.\d*)?|\.\d)(e[+-]?\d+)?$/i'
      - 'parse-numbers.ts: /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i ⇒ /^[+-]?(\d+(\.\d*)?|\.\D+)(e[+-]?\d+)?$/i'
      - 'parse-numbers.ts: /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i ⇒ /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]\d+)?$/i'
      - 'parse-numbers.ts: /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i ⇒ /^[+-]?(\d+(\.\d*)?|\.\d+)(e[^+-]?\d+)?$/i'
      - 'parse-numbers.ts: /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i ⇒ /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d)?$/i'
      - 'parse-numbers.ts: /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i ⇒ /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\D+)?$/i'
  - reason: "Only lines with a comma change, and grouped digits are not judged."
    mutants:
      - 'parse-numbers.ts: /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/ ⇒ /[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/'
      - 'parse-numbers.ts: /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/ ⇒ /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?/'
      - 'parse-numbers.ts: /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/ ⇒ /^[+-][1-9]\d{0,2}(,\d{3})+(\.\d*)?$/'
      - 'parse-numbers.ts: /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/ ⇒ /^[^+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/'
      - 'parse-numbers.ts: /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/ ⇒ /^[+-]?[^1-9]\d{0,2}(,\d{3})+(\.\d*)?$/'
      - 'parse-numbers.ts: /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/ ⇒ /^[+-]?[1-9]\d(,\d{3})+(\.\d*)?$/'
      - 'parse-numbers.ts: /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/ ⇒ /^[+-]?[1-9]\D{0,2}(,\d{3})+(\.\d*)?$/'
      - 'parse-numbers.ts: /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/ ⇒ /^[+-]?[1-9]\d{0,2}(,\d{3})(\.\d*)?$/'
      - 'parse-numbers.ts: /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/ ⇒ /^[+-]?[1-9]\d{0,2}(,\d)+(\.\d*)?$/'
      - 'parse-numbers.ts: /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/ ⇒ /^[+-]?[1-9]\d{0,2}(,\D{3})+(\.\d*)?$/'
      - 'parse-numbers.ts: /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/ ⇒ /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)$/'
      - 'parse-numbers.ts: /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/ ⇒ /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d)?$/'
      - 'parse-numbers.ts: /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/ ⇒ /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\D*)?$/'
      - 'parse-numbers.ts: /^[+-]?\d+,[\d,.]*$/ ⇒ /[+-]?\d+,[\d,.]*$/'
      - 'parse-numbers.ts: /^[+-]?\d+,[\d,.]*$/ ⇒ /^[+-]?\d+,[\d,.]*/'
      - 'parse-numbers.ts: /^[+-]?\d+,[\d,.]*$/ ⇒ /^[+-]\d+,[\d,.]*$/'
      - 'parse-numbers.ts: /^[+-]?\d+,[\d,.]*$/ ⇒ /^[^+-]?\d+,[\d,.]*$/'
      - 'parse-numbers.ts: /^[+-]?\d+,[\d,.]*$/ ⇒ /^[+-]?\d,[\d,.]*$/'
      - 'parse-numbers.ts: /^[+-]?\d+,[\d,.]*$/ ⇒ /^[+-]?\D+,[\d,.]*$/'
      - 'parse-numbers.ts: /^[+-]?\d+,[\d,.]*$/ ⇒ /^[+-]?\d+,[\d,.]$/'
      - 'parse-numbers.ts: /^[+-]?\d+,[\d,.]*$/ ⇒ /^[+-]?\d+,[^\d,.]*$/'
      - 'parse-numbers.ts: /^[+-]?\d+,[\d,.]*$/ ⇒ /^[+-]?\d+,[\D,.]*$/'
      - 'parse-numbers.ts: "A comma can only separate thousands, as in 100,… ⇒ ""'
      - 'parse-numbers.ts parseInteger: DIGITS_WITH_COMMA.test(text) ⇒ false'
      - 'parse-numbers.ts parseInteger: { return refuse(MISPLACED_COMMA); } ⇒ {}'
      - 'parse-numbers.ts parseDouble: DIGITS_WITH_COMMA.test(text) ⇒ false'
      - 'parse-numbers.ts parseDouble: { return refuse(`${MISPLACED_COMMA} For a fracti… ⇒ {}'
      - 'parse-numbers.ts parseDouble: `${MISPLACED_COMMA} For a fraction use a point, … ⇒ ``'
      - 'parse-numbers.ts withoutGrouping: "," ⇒ ""'
      - 'parse-numbers.ts withoutGrouping: "" ⇒ "Stryker was here!"'
  - reason: "Only the sign of the zero that -0 gives changes, and the two zeros are equal."
    mutants:
      - 'parse-numbers.ts withinRange: value + 0 ⇒ value - 0'
  - reason: "It matters only for options that differ in letter case alone, or have spaces around them, which the handout leaves open."
    mutants:
      - 'parse-words.ts parseChoice: (option) => option === text ⇒ () => undefined'
      - 'parse-words.ts parseChoice: option === text ⇒ false'
      - 'parse-words.ts parseChoice: option.trim() ⇒ option'
  - reason: "A refusal still gets a message, and its wording is not judged."
    mutants:
      - 'parse-words.ts parseChoice: ", " ⇒ ""'
      - 'parsed.ts refuse: { ok: false, reason } ⇒ {}'

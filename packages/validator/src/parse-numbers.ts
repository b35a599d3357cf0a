import { accept, type Parsed, refuse } from "./parsed";

// Number() alone would not do: it takes "" for 0, and "1e3" and "0x10" for whole numbers.
const WHOLE: RegExp = /^[+-]?\d+$/;
const DECIMAL: RegExp = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
const GROUPED: RegExp = /^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/;
const DIGITS_WITH_COMMA: RegExp = /^[+-]?\d+,[\d,.]*$/;

const MISPLACED_COMMA: string = "A comma can only separate thousands, as in 100,000.";

/**
 * Reads a whole number, such as `-12` or `100,000`, from `min` to `max` inclusive.
 *
 * @throws RangeError if no whole number lies from `min` to `max`.
 *
 * @example
 * ```ts
 * parseInteger("100,000"); // => { ok: true, value: 100000 }
 * parseInteger("1.5"); // => { ok: false, reason: "Please type a whole number." }
 * ```
 */
export function parseInteger(
  line: string,
  min: number = -Infinity,
  max: number = Infinity,
): Parsed<number> {
  requireRange(min, max);
  if (Math.ceil(min) > max) {
    throw new RangeError(`There is no whole number from ${min} to ${max}.`);
  }
  const text: string = withoutGrouping(line.trim());
  if (DIGITS_WITH_COMMA.test(text)) {
    return refuse(MISPLACED_COMMA);
  }
  if (!WHOLE.test(text)) {
    return refuse("Please type a whole number.");
  }
  // Past these limits a number is rounded, and so might not be the one that was typed.
  const lowest: number = Math.max(min, Number.MIN_SAFE_INTEGER);
  const highest: number = Math.min(max, Number.MAX_SAFE_INTEGER);
  return withinRange(Number(text), lowest, highest);
}

/**
 * Reads a finite number, such as `-0.5`, `1,250.75` or `6.02e23`, from `min` to `max` inclusive.
 *
 * @throws RangeError if `min` is greater than `max`.
 *
 * @example
 * ```ts
 * parseDouble("0.5", 0, 1); // => { ok: true, value: 0.5 }
 * parseDouble("1.5", 0, 1).ok; // => false
 * ```
 */
export function parseDouble(
  line: string,
  min: number = -Infinity,
  max: number = Infinity,
): Parsed<number> {
  requireRange(min, max);
  const text: string = withoutGrouping(line.trim());
  if (DIGITS_WITH_COMMA.test(text)) {
    return refuse(`${MISPLACED_COMMA} For a fraction use a point, as in 1.5.`);
  }
  if (!DECIMAL.test(text)) {
    return refuse("Please type a number.");
  }
  const value: number = Number(text);
  if (!Number.isFinite(value)) {
    return refuse("That number has too many digits.");
  }
  return withinRange(value, min, max);
}

/** Throws a `RangeError` for an empty range: no answer could ever be accepted. */
export function requireRange(min: number, max: number): void {
  // Written with "not" so that NaN, which fails every comparison, is caught too.
  if (!(min <= max)) {
    throw new RangeError(`There is no number from ${min} to ${max}: min must be at most max.`);
  }
}

/** Drops the commas of `100,000`. Any other comma stays, to be refused. */
function withoutGrouping(text: string): string {
  return GROUPED.test(text) ? text.replaceAll(",", "") : text;
}

/** Accepts the value if it is in range, and otherwise names the end that it went past. */
function withinRange(value: number, min: number, max: number): Parsed<number> {
  if (value < min) {
    return refuse(`That is too low: the lowest allowed is ${min}.`);
  }
  if (value > max) {
    return refuse(`That is too high: the highest allowed is ${max}.`);
  }
  // Adding 0 turns -0 into plain 0.
  return accept(value + 0);
}

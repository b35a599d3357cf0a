import { withoutCodes } from "./codes";

/**
 * How a program writes numbers. With `point`, 1,234.5 is one number, and with `comma` 1.234,5 is.
 * With `list`, a comma only separates numbers, as in 100,200,300.
 */
export type Notation = "point" | "comma" | "list";

/** Every notation, the commonest first. */
export const NOTATIONS: readonly Notation[] = ["point", "comma", "list"];

/** A number as a program printed it. */
export interface PrintedNumber {
  /** Its value, which is `NaN` or infinite where the program printed such a word. */
  value: number;
  /** How many decimals it shows. */
  decimals: number;
  /** The number as it was written. */
  text: string;
  /** Where it begins, in the text without colour codes. */
  start: number;
}

/** A hyphen after a letter, a digit or another hyphen joins two things, and is not a sign. */
const SIGN = String.raw`(?<sign>(?<![\p{L}\d)-])[-−](?:\p{Sc} ?)?)?`;
/** Apostrophes and the spaces that do not break a line group digits in any notation. */
const GROUP = "'’\u00a0\u202f";

function patternFor(groups: string, mark: string): RegExp {
  const whole = String.raw`[1-9]\d{0,2}(?:[${groups}]\d{3})+(?!\d)|\d+|(?<![\p{L}\d.,])(?=\.\d)`;
  const digits = String.raw`(?<whole>${whole})(?:[${mark}](?<fraction>\d+))?`;
  const power = String.raw`(?:(?<=\.\d+)[eE]|[eE](?=[+-]))(?<power>[+-]?\d{1,3})(?!\d)`;
  const word = String.raw`(?<!\p{L})(?<word>NaN|nan|undefined|Infinity|inf)(?!\p{L})`;
  return new RegExp(`${SIGN}(?:${digits}(?:${power})?|${word})`, "gu");
}

const PATTERNS: Readonly<Record<Notation, RegExp>> = {
  point: patternFor(`,${GROUP}`, "."),
  comma: patternFor(`.${GROUP}`, ","),
  list: patternFor(GROUP, "."),
};

/** These can only be decimal commas: 1.000,00 anywhere, and 12,50 beside a currency sign. */
const DECIMAL_COMMA =
  /\d\.\d{3},\d{1,2}(?![\d.])|\p{Sc} ?\d+,\d\d(?![\d,])|(?<![\d,])\d+,\d\d\s?\p{Sc}/u;

/**
 * The notation that a text shows itself to be in, which is `point` unless it proves otherwise.
 *
 * @example
 * ```ts
 * notationOf("You won $1.000,00"); // => "comma"
 * ```
 */
export function notationOf(text: string): Notation {
  return DECIMAL_COMMA.test(text) ? "comma" : "point";
}

/**
 * The numbers in a text, with their signs, decimals and thousands separators understood.
 *
 * @example
 * ```ts
 * readNumbers("Rooms 1-2 owe -$1,250.50").map(({ value }) => value); // => [1, 2, -1250.5]
 * ```
 */
export function readNumbers(text: string, notation?: Notation): PrintedNumber[] {
  const shown = withoutCodes(text);
  return [...shown.matchAll(PATTERNS[notation ?? notationOf(shown)])].map((match) => {
    const { sign, whole = "", fraction = "", power = "0", word } = match.groups ?? {};
    const digits = `0${whole.replace(/\D/g, "")}.${fraction}e${power}`;
    const size = /^inf/i.test(word ?? "") ? Number.POSITIVE_INFINITY : Number(word ?? digits);
    return {
      value: sign && size !== 0 ? -size : size,
      decimals: Math.max(0, fraction.length - Number(power)),
      text: match[0],
      start: match.index,
    };
  });
}

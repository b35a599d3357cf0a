/**
 * In "Area:-78.5" the hyphen may only part the label from its number. One output cannot show that,
 * but many can: a hyphen that is part of the wording is there in every case, and the program's
 * source spells it out.
 */
import { escaped } from "../text/escaped";
import { groupBy } from "./groups";
import type { Cell } from "./layout";

/** The hyphens that a program puts after its labels. */
export interface Hyphens {
  /** Whether more than the numbers suggests it. "Change -5" may as well be a wrong subtraction. */
  areSure: boolean;
  /** The cells of a run, with those hyphens no longer read as signs. */
  without(cells: readonly Cell[]): Cell[];
}

/** A label's hyphen, and then perhaps a real sign. */
const AFTER_LABEL = /(?<end>:|\p{L} ?)-(?<sign>-?)$/u;

/** A sentence needs nothing between these words and its number. */
const LINKING = /\b(is|are|was|be|of|have|equals) -+$/i;

const leadOf = ({ line, column }: Cell): string => line.gaps[column] ?? "";
const placeOf = ({ slot, column }: Cell): string => `${slot} ${column}`;

/** In source code, a hyphen that ends a text or stands before a value, perhaps with a currency sign. */
const BEFORE_VALUE = String.raw`-\p{Sc}?(["'\x60%{]|\$\{)`;

/** Whether the source spells a cell's hyphen out: after the end of its label, or with a currency sign. */
function isSpelt(lead: string, { text }: Cell, source: string): boolean {
  const label = /(\p{L}+|%)[^\p{L}]*?(?=--?$)/u.exec(lead)?.[0];
  if (label === undefined) return false;
  const before = /^-\p{Sc}/u.test(text) ? String.raw`(?=-\p{Sc}[^{])` : escaped(label);
  return new RegExp(before + BEFORE_VALUE, "u").test(source);
}

function hyphenIn(cell: Cell, source: string): Partial<Record<"end" | "sign", string>> | undefined {
  const lead = leadOf(cell) + (cell.text.startsWith("-") ? "-" : "");
  if (isSpelt(lead, cell, source)) return { end: "spelt", sign: lead.endsWith("--") ? "-" : "" };
  return LINKING.test(lead) ? undefined : AFTER_LABEL.exec(lead)?.groups;
}

/** Finds the places where a hyphen always follows the label, if there are any. */
export function hyphensIn(
  runs: readonly Cell[][],
  prompts: readonly string[],
  source: string,
): Hyphens | undefined {
  const hyphenOf = (cell: Cell) => hyphenIn(cell, source);
  // A label may end in a rate, as "Tax (18%)" does.
  const labelled = runs.flat().filter((cell) => /[\p{L}%]/u.test(leadOf(cell)));
  const places = [...groupBy(labelled, placeOf).values()];
  const hyphenated = places.filter((cells) => cells.every(hyphenOf)).flat();
  if (hyphenated.length === 0) return undefined;
  const hyphenatedPlaces = new Set(hyphenated.map(placeOf));
  const isNoSign = (cell: Cell): boolean =>
    [":", "spelt"].includes(hyphenOf(cell)?.end ?? "") ||
    hyphenOf(cell)?.sign === "-" ||
    cell.text === "-0";
  const areSure = hyphenated.some(isNoSign) || prompts.some((it) => AFTER_LABEL.test(it.trimEnd()));
  // A source that has no such hyphen anywhere can only have printed a sign.
  if (!areSure && source !== "" && !new RegExp(BEFORE_VALUE, "u").test(source)) return undefined;
  function unsigned(cell: Cell): Cell {
    const sign = hyphenatedPlaces.has(placeOf(cell)) ? hyphenOf(cell)?.sign : undefined;
    if (sign === undefined) return cell;
    const size = Math.abs(cell.value);
    return { ...cell, value: sign ? -size : size, text: sign + cell.text.replace(/^-/, "") };
  }
  return {
    areSure,
    without: (cells) => cells.map(unsigned),
  };
}

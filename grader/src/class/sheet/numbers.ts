import { numberIn } from "./cells";
import type { Sheet } from "./parse";

/** `1,000` and `1.000` are each a thousand in some countries, and one in others. */
const TWO_MEANINGS = /^[+-]?[1-9]\d{0,2}([.,])\d{3}$/;
const SHOWS_DECIMAL_MARK = /^[+-]?(?:\d+|\d{1,3}(?:[.,]\d{3})+)([.,])(?:\d\d?|\d{4,})$/;

/** The decimal mark that a sheet's numbers use, if they show it and agree. */
export function decimalMarkOf({ rows }: Pick<Sheet, "rows">): string | undefined {
  const marks = new Set(
    rows.flatMap(({ cells }) => cells.flatMap((cell) => SHOWS_DECIMAL_MARK.exec(cell)?.[1] ?? [])),
  );
  return marks.size === 1 ? [...marks][0] : undefined;
}

/** Whether a cell is a number that cannot be read without knowing the decimal mark. */
export function hasTwoMeanings(cell: string): boolean {
  return TWO_MEANINGS.test(cell);
}

/** The number in a cell; `undefined` for text, and for two meanings with no known decimal mark. */
export function certainNumber(cell = "", decimalMark?: string): number | undefined {
  const separator = TWO_MEANINGS.exec(cell)?.[1];
  if (separator && !decimalMark) return undefined;
  return numberIn(separator && separator !== decimalMark ? cell.replace(separator, "") : cell);
}

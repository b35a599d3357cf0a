import { stringify } from "csv-stringify/sync";

/** What a spreadsheet may take for a formula, behind any apostrophes that already guard it. */
const FORMULA_START = /^'*\s*[=+\-@＝＋－＠]/;
const NUMBER = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d\d?)?$/i;
const GROUPED = /^[+-]?\d{1,3}(?:([.,\s'’])\d{3})+(?!\1)[.,]\d+$/;

/** Text that a spreadsheet shows and never runs. */
export function asText(text: string): string {
  return FORMULA_START.test(text) && text !== "-" && !NUMBER.test(text) ? `'${text}` : text;
}

/** Undoes {@link asText}. Some spreadsheets save its apostrophe, and some do not. */
export function fromText(cell: string): string {
  return cell.startsWith("'") && FORMULA_START.test(cell) ? cell.slice(1) : cell;
}

/** A number with a decimal point or a decimal comma; `undefined` for anything else. */
export function numberIn(cell: string | undefined): number | undefined {
  let text = (cell ?? "")
    .normalize("NFKC")
    .trim()
    .replace(/^'|^="(.*)"$/, "$1");
  const separator = GROUPED.exec(text)?.[1];
  if (separator) text = text.replaceAll(separator, "");
  return NUMBER.test(text) ? Number(text.replace(",", ".")) : undefined;
}

/** An id without what systems and spreadsheets add to it or take away: `#00417.0` is `417`. */
export function bareId(cell: string): string {
  return cell
    .normalize("NFKC")
    .trim()
    .toLowerCase()
    .replace(/^['#]+|^="(.*)"$/, "$1")
    .replace(/^\d{1,3}([,.\s]\d{3})+$/, (digits) => digits.replace(/\D/g, ""))
    .replace(/^0*(\d+)(?:[.,]0+)?$/, "$1");
}

/** A CSV file for people. Excel needs a byte-order mark to see more than ASCII. */
export function sheetText(rows: readonly (string | number)[][], delimiter = ","): string {
  const guarded = rows.map((cells) => cells.map((cell) => asText(String(cell))));
  const text = stringify(guarded, { delimiter, quoted_match: /[,;\t\r\n]/ });
  return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}

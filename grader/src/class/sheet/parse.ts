import { parse } from "csv-parse/sync";

/** One row below the header. */
export interface Row {
  /** Counted from 1, as a spreadsheet does. */
  number: number;
  /** As many as the header has, without the space around them. */
  cells: string[];
}

/** A table as someone saved it, without its title rows, empty rows and empty edge columns. */
export interface Sheet {
  header: string[];
  rows: Row[];
  /** The rows above the header: titles, or data in a table that was sorted with its headings. */
  above: Row[];
  delimiter: string;
  /** The row in which a quotation mark opens and never closes. The rest is then missing. */
  brokenAt?: number;
}

const DELIMITERS = [",", ";", "\t", "|"];

/** A heading without case, spacing or punctuation. */
function bare(heading: string): string {
  return heading.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** The place of the column with the first of these headings that is there, or -1. */
export function columnNamed(header: readonly string[], ...names: string[]): number {
  const headings = header.map(bare);
  return names.map((name) => headings.indexOf(bare(name))).find((at) => at >= 0) ?? -1;
}

function isBlank(cell: string | undefined): boolean {
  return !cell;
}

function split(text: string, delimiter: string): { rows: Row[]; brokenAt?: number } {
  const attempt = (trim: boolean): ReturnType<typeof split> => {
    const rows: Row[] = [];
    const keep = (cells: string[]): null => {
      rows.push({ number: rows.length + 1, cells: cells.map((cell) => cell.trim()) });
      return null;
    };
    const lenient = { relax_column_count: true, relax_quotes: true, record_delimiter: "\n" };
    try {
      parse(text, { delimiter, trim, ...lenient, on_record: keep });
      return { rows };
    } catch {
      return { rows, brokenAt: rows.length + 1 };
    }
  };
  // Trimming lets a quoted cell stand after a space, but cannot get past a stray quotation mark.
  const trimmed = attempt(delimiter !== "\t");
  return trimmed.brokenAt ? attempt(false) : trimmed;
}

function withoutEmptyColumns(
  header: string[],
  rows: Row[],
  above: Row[],
): Pick<Sheet, "header" | "rows" | "above"> {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), header.length);
  const used = [...Array(width).keys()].filter(
    (at) => !isBlank(header[at]) || rows.some(({ cells }) => !isBlank(cells[at])),
  );
  const pick = (cells: string[]): string[] => used.map((at) => cells[at] ?? "");
  return {
    header: pick(header),
    rows: rows.map(({ number, cells }) => ({ number, cells: pick(cells) })),
    above: above.map(({ number, cells }) => ({ number, cells: pick(cells) })),
  };
}

/** Finds the table whose header passes a test, whatever separates its cells. */
export function parseSheet(
  text: string,
  isHeader: (cells: string[], below: string[]) => boolean,
): Sheet | undefined {
  const lines = text.replace(/\r\n?/g, "\n");
  let best: Sheet | undefined;
  for (const delimiter of DELIMITERS) {
    const { rows: all, brokenAt } = split(lines, delimiter);
    const rows = all.filter(({ cells }) => !cells.every(isBlank));
    const at = rows.findIndex(({ cells }, index) => isHeader(cells, rows[index + 1]?.cells ?? []));
    const header = rows[at]?.cells;
    if (!header || header.length <= (best?.header.length ?? 1)) continue;
    const body = rows.slice(at + 1).filter(({ cells }) => cells.join() !== header.join());
    best = { ...withoutEmptyColumns(header, body, rows.slice(0, at)), delimiter, brokenAt };
  }
  return best;
}

import { readFile } from "node:fs/promises";
import { decodeText, encodingOf } from "@funfair/support/decode";
import { UserError } from "@funfair/support/user-error";
import { parseSheet, type Sheet } from "./parse";

/** How `.xlsx`, `.ods` and `.numbers` files start, and how `.xls` files do. */
const WORKBOOK = /^(504b0304|d0cf11e0)/;

/** Reads a CSV file in any usual encoding; `undefined` if no row passes for its header. */
export async function readSheet(
  path: string,
  isHeader: Parameters<typeof parseSheet>[1],
): Promise<(Sheet & { encoding: string }) | undefined> {
  const bytes = await readFile(path).catch(({ code }: NodeJS.ErrnoException) => {
    const why = { ENOENT: "does not exist", EISDIR: "is a folder" }[code ?? ""];
    throw new UserError(`${path} ${why ?? `cannot be read (${code})`}.`, "Name a CSV file.");
  });
  if (WORKBOOK.test(bytes.toString("hex", 0, 4))) {
    throw new UserError(
      `${path} is a workbook or an archive, not a CSV file.`,
      "Open it in your spreadsheet, and save it as CSV.",
    );
  }
  const sheet = parseSheet(decodeText(bytes), isHeader);
  if (!sheet?.brokenAt) return sheet && { ...sheet, encoding: encodingOf(bytes) };
  throw new UserError(
    `${path}, row ${sheet.brokenAt}: a quotation mark opens and never closes.`,
    "Close it or remove it, and run the command again.",
  );
}

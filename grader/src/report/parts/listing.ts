import { counted } from "@funfair/engine/counted";
import { clip } from "@funfair/engine/dialogue";
import type { CheckResult } from "@funfair/engine/result";
import { type Content, type Html, html } from "../html";

/** One of a student's source files. */
export interface ListedFile {
  path: string;
  text: string;
}

/** A listing stops after this many lines of a file. */
export const MOST_LINES = 3000;
const WIDEST_LINE = 1000;

/** How source is shown. */
export interface ListingOptions {
  /** For a page with no script, since a closed file would not be printed. */
  allOpen?: boolean;
  /** What goes under a line, such as the comments that are pinned to it. */
  under?(file: string, line: number): Content;
  /** Colours a file's lines, and gives one for each. */
  colour?(lines: readonly string[]): readonly Content[];
}

/** A file's lines, as a listing numbers them. */
export function linesOf(text: string): string[] {
  return text.trimEnd().split(/\r\n?|\n/);
}

function fileListing(
  { path, text }: ListedFile,
  marked: ReadonlySet<number>,
  open: boolean,
  { under, colour = (lines) => lines }: ListingOptions,
): Html {
  const lines = linesOf(text);
  const clipped = lines.slice(0, MOST_LINES).map((line) => clip(line, WIDEST_LINE));
  const shown = colour(clipped).map((code, at) => [
    marked.has(at + 1) ? html`<mark>${code}</mark>` : html`<span>${code}</span>`,
    under?.(path, at + 1),
  ]);
  const rest = lines.length - shown.length;
  return html`<details class="file" ${open && "open"}>
    <summary><bdi>${path}</bdi> <small>${counted(lines.length, "line")}</small></summary>
    <pre class="listing" tabindex="0" role="group" aria-label="${path}">${shown}${
      rest > 0 && html`<i>(${counted(rest, "more line")})</i>`
    }</pre></details>`;
}

/**
 * Source files with numbered lines. Those that these checks point at are open, with the lines
 * marked; failing that, the longest is open.
 */
export function listing(
  files: readonly ListedFile[],
  checks: readonly CheckResult[],
  options: ListingOptions = {},
): Html {
  const linesIn = ({ path }: ListedFile): number[] =>
    checks.flatMap(({ place }) => (place?.file === path ? [place.line] : []));
  const pointedAt = files.filter((file) => linesIn(file).length > 0);
  const longest = files.toSorted((a, b) => b.text.length - a.text.length).slice(0, 1);
  const open = pointedAt.length > 0 ? pointedAt : longest;
  const listings = files.map((file) =>
    fileListing(file, new Set(linesIn(file)), options.allOpen || open.includes(file), options),
  );
  return html`<div class="files">${listings}</div>`;
}

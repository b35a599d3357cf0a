import { counted } from "@funfair/engine/counted";
import { clip } from "@funfair/engine/dialogue";
import type { CheckResult } from "@funfair/engine/result";
import { type Html, html } from "../html";

/** One of a student's source files. */
export interface ListedFile {
  path: string;
  text: string;
}

const MOST_LINES = 3000;
const WIDEST_LINE = 1000;

function fileListing({ path, text }: ListedFile, marked: ReadonlySet<number>, open: boolean): Html {
  const lines = text.trimEnd().split(/\r\n?|\n/);
  const shown = lines.slice(0, MOST_LINES).map((line, at) => {
    const code = clip(line, WIDEST_LINE);
    return marked.has(at + 1) ? html`<mark>${code}</mark>` : html`<span>${code}</span>`;
  });
  const rest = lines.length - shown.length;
  return html`<details class="file" ${open && "open"}>
    <summary><bdi>${path}</bdi> <small>${counted(lines.length, "line")}</small></summary>
    <pre class="listing" tabindex="0" role="group" aria-label="${path}">${shown}${
      rest > 0 && html`<i>(${counted(rest, "more line")})</i>`
    }</pre></details>`;
}

/**
 * Source files with numbered lines. Those that these checks point at are open, with the lines
 * marked; failing that, the longest is open. A page with no script has them `allOpen`, since a closed
 * one would not be printed.
 */
export function listing(
  files: readonly ListedFile[],
  checks: readonly CheckResult[],
  { allOpen = false } = {},
): Html {
  const linesIn = ({ path }: ListedFile): number[] =>
    checks.flatMap(({ place }) => (place?.file === path ? [place.line] : []));
  const pointedAt = files.filter((file) => linesIn(file).length > 0);
  const longest = files.toSorted((a, b) => b.text.length - a.text.length).slice(0, 1);
  const open = pointedAt.length > 0 ? pointedAt : longest;
  const listings = files.map((file) =>
    fileListing(file, new Set(linesIn(file)), allOpen || open.includes(file)),
  );
  return html`<div class="files">${listings}</div>`;
}

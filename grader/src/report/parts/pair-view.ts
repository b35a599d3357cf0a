import { counted } from "@funfair/engine/counted";
import { clip } from "@funfair/engine/dialogue";
import { evidenceOf } from "../../similarity/csv";
import type { FileMatches } from "../../similarity/matches";
import type { PairDetail } from "../../similarity/of-class";
import { type Html, html } from "../html";
import type { ListedFile } from "./listing";

const MOST_LINES = 1000;
const WIDEST_LINE = 300;

/** How many colours `pair.css` has for passages. */
const COLOURS = 4;

/** A share from 0 to 1, as people write it. */
export function alike(share: number): string {
  return `${Math.round(share * 100)}%`;
}

function fileView({ path, text }: ListedFile, marks: FileMatches | undefined): Html {
  const lines = text.trimEnd().split("\n");
  const worded = new Set(marks?.wording);
  const shown = lines.slice(0, MOST_LINES).map((line, at) => {
    const clipped = clip(line, WIDEST_LINE);
    const code = clipped.trimStart();
    const indent = clipped.slice(0, clipped.length - code.length);
    const content = worded.has(at + 1) ? html`${indent}<u>${code}</u>` : clipped;
    const passage = marks?.passages[at + 1];
    return passage
      ? html`<mark class="colour-${passage % COLOURS}" data-passage="${passage}">${content}</mark>`
      : html`<span>${content}</span>`;
  });
  const rest = lines.length - shown.length;
  return html`<p class="path"><bdi>${path}</bdi> <small>${counted(lines.length, "line")}</small></p>
    <pre class="listing">${shown}${rest > 0 && html`<i>(${counted(rest, "more line")})</i>`}</pre>`;
}

function sideView({ id, name, term, files }: PairDetail["a"], marks: FileMatches[]): Html {
  return html`<div><h3><bdi>${name}</bdi> ${id !== name && html`<small><bdi>${id}</bdi></small>`}
    ${term !== undefined && html`<span class="tag">earlier term</span>`}</h3>
    <div class="side" tabindex="0" role="group" aria-label="The work of ${name}">
    ${files.map((file, at) => fileView(file, marks[at]))}</div></div>`;
}

/**
 * Two students' work side by side, with the matching parts marked. It needs `evidence.css` and
 * `pair.css`, and `browser/pair.ts` makes a click on a passage show its twin.
 */
export function pairView({ pair, a, b, matches }: PairDetail): Html {
  return html`<div class="pair">
    <p>They share <b>${alike(pair.code)}</b> of their unusual <mark class="colour-1">code</mark> and
    <b>${alike(pair.wording)}</b> of their unusual <u>wording</u>. ${evidenceOf(pair).join(" ")}</p>
    <div class="sides">${sideView(a, matches.a)}${sideView(b, matches.b)}</div>
    <p class="quiet">A passage has the same number and colour on both sides. Click one to bring its
    twin beside it. What was given, or what much of the class has, is not marked.</p></div>`;
}

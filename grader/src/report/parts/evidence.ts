import type { CheckResult, DialogueLine } from "@funfair/engine/result";
import type { Picture } from "@funfair/engine/verdict";
import { type Html, html } from "../html";
import { gridPicture } from "./grid-picture";
import { pathsPicture } from "./paths-picture";

function dialogueLine({ kind, text }: DialogueLine): Html {
  if (kind === "input") return html`<kbd>${text || html`<i>(an empty line)</i>`}</kbd>`;
  return kind === "note" ? html`<i>(${text})</i>` : html`<samp>${text}</samp>`;
}

function dialogue(lines: readonly DialogueLine[]): Html {
  return html`<pre class="dialogue" tabindex="0" role="group"
    aria-label="The dialogue with the program">${lines.map(dialogueLine)}</pre>`;
}

function drawn(picture: Picture): Html {
  return picture.kind === "grid" ? gridPicture(picture) : pathsPicture(picture);
}

/**
 * What the grader saw: its message, the student's line, the dialogue and the picture. The replay
 * token is left out, since it holds the class's secret seed.
 */
export function evidence({
  message,
  place,
  counterexample,
}: Pick<CheckResult, "message" | "place" | "counterexample">): Html {
  const { transcript = [], picture } = counterexample ?? {};
  const quoted =
    place &&
    html`<figure class="place"><figcaption><bdi>${place.file}</bdi>, line ${place.line}</figcaption>
      ${place.code !== "" && html`<pre>${place.code}</pre>`}</figure>`;
  return html`${message !== "" && html`<p class="message">${message}</p>`}${quoted}
    ${picture && drawn(picture)}${transcript.length > 0 && dialogue(transcript)}`;
}

import { counted } from "@funfair/engine/counted";
import { type Content, type Html, html } from "../../report/html";
import { commentText } from "../../report/parts/comments";
import { linesOf } from "../../report/parts/listing";
import { commentsInUse } from "../comment-actions";
import type { Desk } from "../desk";
import { LONGEST_COMMENT } from "../fields";
import type { GradedPaper } from "../paper";
import { type Candidate, chosenFiles, programIds } from "../program";
import { about, key } from "./parts";

/** Lines of each file that the marker sees when choosing the program. */
const PREVIEW_LINES = 200;

/** A box over the page, which an element with `data-open` opens and Escape closes. */
export function dialog(id: string, title: string, body: Content): Html {
  return html`<dialog id="${id}" class="card" aria-labelledby="${id}-title">
    <h2 id="${id}-title">${title}</h2>${body}
    <button type="button" class="plain close" data-close>Close ${key("Esc")}</button></dialog>`;
}

/** The fields of a comment's words and cost. */
export function wordingFields(text = "", deduction = 0): Html {
  return html`<textarea name="text" rows="2" maxlength="${LONGEST_COMMENT}" data-key="e"
      aria-label="The comment" placeholder="What should the student know?">${text}</textarea>
    <label>Points off <input name="deduction" value="${deduction || ""}" placeholder="0"
      inputmode="decimal" autocomplete="off"></label>`;
}

/** Where a comment is typed, or picked from those in use. */
export function commentDialog(desk: Desk, paper: GradedPaper): Html {
  const reusable = commentsInUse(desk.record).map(
    ({ wordings: [wording], students }) =>
      html`<button class="choice" name="reuse" value="${wording.comment}">
        <span>${commentText(wording)}</span><small>×${students.size}</small></button>`,
  );
  return dialog(
    "comment",
    "Comment",
    html`<form class="wording">${about("pin", paper)}<input type="hidden" name="file">${wordingFields()}
      <label>Line <input name="line" placeholder="none" inputmode="numeric" autocomplete="off"></label>
      <button>Add ${key("↵")}</button>
      ${reusable.length > 0 && html`<p class="quiet">Or use one again: type to narrow, then ${key("↓")} ${key("↵")}</p>`}
      <div class="choices">${reusable}</div></form>`,
  );
}

/** Where a marker chooses which file is the program. */
export function programDialog(
  desk: Desk,
  paper: GradedPaper,
  files: readonly Candidate[],
  check: string,
): Html {
  const parts = programIds(desk);
  const options = parts.map(
    (id) => html`<option ${check.startsWith(`${id}/`) && "selected"}>${id}</option>`,
  );
  const chosen = Object.values(chosenFiles(desk, paper));
  const choices = files.map(({ path, text }, at) => {
    const lines = linesOf(text);
    return html`<button class="choice" name="file" value="${at}" ${at === 0 && "autofocus"}>
      <span><b><bdi>${path}</bdi></b> ${chosen.includes(path) && html`<span class="tag">chosen</span>`}</span>
      <small>${counted(lines.length, "line")}</small></button>
      <pre class="preview" tabindex="-1">${lines.slice(0, PREVIEW_LINES).join("\n")}</pre>`;
  });
  return dialog(
    "program",
    "Which file is the program?",
    html`<form>${about("program", paper)}
      <p class="quiet">Pick with ${key("↑")} ${key("↓")} ${key("↵")}. The work is graded again, and what
        markers said about the other program is set aside.</p>
      <label ${parts.length === 1 && "hidden"}>For the part <select name="part">${options}</select></label>
      <div class="choices">${choices}
        ${chosen.length > 0 && html`<button class="choice">Leave it to the grader</button>`}</div></form>`,
  );
}

import type { MarkerComment } from "../../class/results";
import { type Content, type Html, html } from "../html";
import { points } from "../wording";

/** A comment's words, after what it costs. */
export function commentText({ text, deduction }: Pick<MarkerComment, "text" | "deduction">): Html {
  const cost = deduction > 0 && html`<b class="deduction">−${points(deduction)}</b> `;
  return html`${cost}<bdi>${text}</bdi>`;
}

/** A student's comments, each with the line that it is about. */
export function commentList(
  comments: readonly MarkerComment[],
  show: (comment: MarkerComment) => Content = commentText,
): Html {
  const items = comments.map((comment) => {
    const { place } = comment;
    const where = place && html` <small><bdi>${place.file}</bdi>, line ${place.line}</small>`;
    return html`<li>${show(comment)}${where}</li>`;
  });
  return html`<ul class="card rows comments">${items}</ul>`;
}

/** Makes the function by which a listing shows each comment under its line. */
export function pinnedUnder(
  comments: readonly MarkerComment[],
): (file: string, line: number) => Content {
  return (file, line) =>
    comments
      .filter(({ place }) => place?.line === line && place.file === file)
      .map((comment) => html`<small class="pinned" role="note">${commentText(comment)}</small>`);
}

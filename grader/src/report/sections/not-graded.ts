import type { Ungraded } from "../../class/results";
import { type Html, html } from "../html";
import { section } from "../page";
import type { LinkTo } from "./link";

const KINDS: Readonly<Record<Ungraded["kind"], string>> = {
  upload: "Unusable upload",
  fault: "Grader fault: the next run tries again",
  stray: "Belongs to no student",
};

function entryRow(entry: Ungraded, linkTo: LinkTo): Html {
  const { id, name, kind, reason } = entry;
  return html`<div class="entry"><p>${kind === "stray" ? html`<bdi>${name}</bdi>` : linkTo(entry)}
    ${id !== name && html`<small>${id}</small>`}<br><span class="tag">${KINDS[kind]}</span></p>
    <p class="message">${reason}</p></div>`;
}

/** The entries of the download that have no grade, and why. */
export function notGradedSection(ungraded: readonly Ungraded[], linkTo: LinkTo): Html {
  const rows = ungraded.map((entry) => entryRow(entry, linkTo));
  return section(
    "ungraded",
    "Not graded",
    html`<p>None of these was given a zero, and none is in the gradebook.</p>
      <div class="card rows" data-paged="20">${rows}</div>`,
  );
}

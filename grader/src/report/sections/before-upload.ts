import type { Case, Concern } from "../../class/concern";
import { nameOf } from "../../class/results";
import { type Html, html } from "../html";
import { section } from "../page";
import type { LinkTo } from "./link";

function caseItem({ student, text }: Case, linkTo: LinkTo): Html {
  const id = student && nameOf(student) !== student.id && ` (${student.id})`;
  return html`<li>${student && linkTo(student)}${id}${text}</li>`;
}

function concernRow({ heading, cases, nextStep }: Concern, linkTo: LinkTo): Html {
  return html`<div class="concern"><h3>${heading} <span class="tag review">${cases.length}</span></h3>
    <ul data-paged="8">${cases.map((each) => caseItem(each, linkTo))}</ul>
    <p class="quiet"><b>Next:</b> ${nextStep}</p></div>`;
}

/** What the instructor has left to do or to check before the marks can go out. */
export function beforeUploadSection(concerns: readonly Concern[], linkTo: LinkTo): Html {
  const rows = concerns.map((concern) => concernRow(concern, linkTo));
  return section(
    "upload",
    "Before you upload",
    html`<div class="card rows concerns">${rows}</div>`,
  );
}

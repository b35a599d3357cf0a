import { counted } from "@funfair/engine/counted";
import { type Html, html } from "../../report/html";
import { commentsInUse } from "../comment-actions";
import type { Desk } from "../desk";
import { wordingFields } from "./dialogs";
import { hidden, key, personLink, signature } from "./parts";

const MOST_NAMES = 200;

/** One reusable comment: who has it, and the form that changes it for them all. */
export function commentView({ record, papers }: Desk, comment = ""): Html {
  const found = commentsInUse(record).find(({ keys }) => keys.includes(comment));
  if (!found) {
    return html`<section class="work wide"><h2>Comments</h2>
      <p>Press ${key("c")} on a student's work to comment on it. Each comment is then listed here,
        where its words and its points can be changed for everyone who has it.</p></section>`;
  }
  const { wordings, students } = found;
  const seen = wordings.map(({ id }) => id);
  const forms = wordings.map(
    (wording) => html`<form class="card wording">
      ${hidden({ do: "reword", comment: wording.comment, seen })}
      ${wordingFields(wording.text, wording.deduction)}${signature(wording)}
      <button>Save for ${counted(students.size, "student")} ${key("↵")}</button></form>`,
  );
  const names = [...students].slice(0, MOST_NAMES).flatMap((id) => papers.get(id) ?? []);
  const dispute = html`<p class="standing fail">Markers changed this comment differently, so its
    students' marks wait. Save the version that should count.</p>`;
  return html`<section class="work wide"><h2>Change a comment for everyone ${key("e")}</h2>
    ${wordings.length > 1 && dispute}${forms}<h4>Given to</h4>
    <ul class="names">${names.map(({ person }) => html`<li>${personLink(person)}</li>`)}
      ${students.size > MOST_NAMES && html`<li>and ${students.size - MOST_NAMES} more</li>`}</ul></section>`;
}

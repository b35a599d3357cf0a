import { isFinal, type StudentResult } from "../../class/results";
import { type Html, html } from "../html";
import { section } from "../page";
import { bar } from "../parts/bar";
import { languageTitle, points } from "../wording";
import type { LinkTo } from "./link";

const COLUMNS = ["Student", "Id", "Language", "Mark", "Failed"];

function studentRow(student: StudentResult, linkTo: LinkTo): Html {
  const { id, name, late, mark, latePenalty, marked, notes, result } = student;
  const failed = result.checks.filter(({ status }) => status === "fail");
  const skipped = result.checks.filter(({ status }) => status === "skip").length;
  const tags = [
    !isFinal(student) && html` <span class="tag review">review</span>`,
    late && html` <span class="tag">late${latePenalty > 0 && ` −${points(latePenalty)}`}</span>`,
    marked.some(({ score }) => score !== undefined) && html` <span class="tag">marked</span>`,
  ];
  return html`<tr><th scope="row" data-key="${name}">${linkTo(student)}${tags}
    ${notes.map((note) => html`<small class="note">${note}</small> `)}</th>
    <td>${id}</td> <td>${languageTitle(result.language)}</td>
    <td data-number="${mark}"><b>${points(mark)}</b>${bar({ pass: mark }, result.maxScore)}</td>
    <td data-number="${failed.length}">${failed.map((check) => html`<code>${check.id}</code> `)}
    ${skipped > 0 && html`<small>${skipped} not checked</small>`}</td></tr>`;
}

/** Every graded student. The page's script adds sorting and searching; without it, all is shown. */
export function classSection(students: readonly StudentResult[], linkTo: LinkTo): Html {
  return section(
    "class",
    "Class",
    html`<div class="search" role="search" hidden><label for="search">Search</label>
      <input id="search" type="search" placeholder="Name, id, check, late"
        autocomplete="off" spellcheck="false"><output for="search" aria-live="polite"></output></div>
      <div class="card"><table aria-labelledby="class-title">
      <thead><tr>${COLUMNS.map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
      <tbody>${students.map((student) => studentRow(student, linkTo))}</tbody></table></div>`,
  );
}

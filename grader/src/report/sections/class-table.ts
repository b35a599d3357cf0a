import {
  type ClassResults,
  isFinal,
  nameOf,
  type Person,
  type StudentResult,
  type Ungraded,
} from "../../class/results";
import { type Content, type Html, html } from "../html";
import { section } from "../page";
import { bar } from "../parts/bar";
import { languageTitle, points } from "../wording";
import type { LinkTo } from "./link";

const COLUMNS = ["Student", "Id", "Language", "Mark", "Failed"];

/** The download's own name for the student can be searched for too. */
function nameCell(person: Person, tags: Content, notes: readonly string[], linkTo: LinkTo): Html {
  return html`<th scope="row" data-key="${nameOf(person)}" data-also="${person.name}">${linkTo(person)}${tags}
    ${notes.map((note) => html`<small class="note">${note}</small> `)}</th>`;
}

function ungradedRow(entry: Ungraded, linkTo: LinkTo): Html {
  const tag = html` <span class="tag review">not graded</span>`;
  return html`<tr>${nameCell(entry, tag, [entry.reason], linkTo)}
    <td>${entry.id}</td> <td></td> <td data-number="-1"><b>–</b></td> <td data-number="-1"></td></tr>`;
}

function studentRow(student: StudentResult, linkTo: LinkTo): Html {
  const { id, late, mark, latePenalty, marked, notes, result } = student;
  const failed = result.checks.filter(({ status }) => status === "fail");
  const skipped = result.checks.filter(({ status }) => status === "skip").length;
  const tags = [
    !isFinal(student) && html` <span class="tag review">review</span>`,
    late && html` <span class="tag">late${latePenalty > 0 && ` −${points(latePenalty)}`}</span>`,
    marked.some(({ score }) => score !== undefined) && html` <span class="tag">marked</span>`,
  ];
  return html`<tr>${nameCell(student, tags, notes, linkTo)}
    <td>${id}</td> <td>${languageTitle(result.language)}</td>
    <td data-number="${mark}"><b>${points(mark)}</b>${bar({ pass: mark }, result.maxScore)}</td>
    <td data-number="${failed.length}">${failed.map((check) => html`<code>${check.id}</code> `)}
    ${skipped > 0 && html`<small>${skipped} not checked</small>`}</td></tr>`;
}

/** Everyone who handed something in. The page's script adds sorting and searching; without it, all is shown. */
export function classSection({ students, ungraded }: ClassResults, linkTo: LinkTo): Html {
  const { compare } = new Intl.Collator("en", { numeric: true });
  const rows = [...students, ...ungraded.filter(({ kind }) => kind !== "stray")]
    .sort((a, b) => compare(nameOf(a), nameOf(b)))
    .map((each) => ("kind" in each ? ungradedRow(each, linkTo) : studentRow(each, linkTo)));
  return section(
    "class",
    "Class",
    html`<div class="search" role="search" hidden><label for="search">Search</label>
      <input id="search" type="search" placeholder="Name, id, check, late"
        autocomplete="off" spellcheck="false"><output for="search" aria-live="polite"></output></div>
      <div class="card"><table aria-labelledby="class-title">
      <thead><tr>${COLUMNS.map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
      <tbody>${rows}</tbody></table></div>`,
  );
}

import type { StudentResult } from "../../class/results";
import { type Html, html } from "../html";
import { section } from "../page";
import { bar, legend } from "../parts/bar";
import { evidence } from "../parts/evidence";
import { type CheckTally, tallyChecks, typicalFailure } from "../statistics";
import type { LinkTo } from "./link";

function example({ failures, counts }: CheckTally, linkTo: LinkTo): Html {
  const typical = typicalFailure(failures);
  if (!typical)
    return html`<p class="quiet">Markers took these points off; the grader did not.</p>`;
  const { student, check, alike } = typical;
  const spread = alike > 1 && ` It went this way for ${alike} of the ${counts.fail} who failed.`;
  return html`<p class="quiet">From the work of ${linkTo(student)}.${spread}</p>${evidence(check)}`;
}

function checkRow(tally: CheckTally, classSize: number, open: boolean, linkTo: LinkTo): Html {
  const { fail, review, skip, pass } = tally.counts;
  const rest = Object.entries({ passed: pass, "to review": review, "not checked": skip })
    .filter(([, count]) => count > 0)
    .map(([what, count]) => `${count} ${what}`);
  return html`<details ${open && "open"}><summary>
    <span class="what">${tally.rule} <code>${tally.id}</code></span>
    <span class="tally"><span><b>${fail} failed</b> <small>${rest.join(", ")}</small></span>
    ${bar({ fail, review, skip }, classSize)}</span></summary>
    <div class="inside">${example(tally, linkTo)}</div></details>`;
}

/** The checks that students failed, commonest first, each with a typical counterexample. */
export function failedChecksSection(students: readonly StudentResult[], linkTo: LinkTo): Html {
  const tallies = tallyChecks(students);
  const rows = tallies
    .filter(({ counts }) => counts.fail > 0)
    .map((tally, at) => checkRow(tally, students.length, at === 0, linkTo));
  const unfailed = tallies.filter(({ counts }) => counts.fail === 0);
  return section("checks", "Most often failed", [
    rows.length > 0 &&
      html`<div class="lead"><p>Open a check to see a typical failure.</p>
        ${legend({ fail: "Failed", review: "To review", skip: "Not checked" })}</div>
        <div class="card rows">${rows}</div>`,
    unfailed.length > 0 &&
      html`<p class="quiet">Failed by no one:
        ${unfailed.map(({ id }) => html`<code>${id}</code> `)}</p>`,
  ]);
}

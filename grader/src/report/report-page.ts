import { counted } from "@funfair/engine/counted";
import type { ClassResults } from "../class/results";
import { type Html, html } from "./html";
import { masthead } from "./page";
import { classSection } from "./sections/class-table";
import { failedChecksSection } from "./sections/failed-checks";
import type { LinkTo } from "./sections/link";
import { notGradedSection } from "./sections/not-graded";
import type { ReviewQueue } from "./sections/review-queue";
import { scoresSection } from "./sections/scores";
import { points } from "./wording";

/** What the page needs beside the results. */
export interface ReportParts {
  title: string;
  queue: ReviewQueue;
  linkTo: LinkTo;
}

/** What the instructor has left to do before the marks can go out. */
function standing(waiting: number, ungraded: number, toMend: number): Html {
  const tasks = [
    waiting > 0 &&
      html`<a href="#review">${counted(waiting, "student waits", "students wait")} for a marker</a>. `,
    ungraded > 0 &&
      html`<a href="#ungraded">${counted(ungraded, "entry was", "entries were")} not graded</a>. `,
    toMend > 0 &&
      html`${counted(toMend, "student has", "students have")} a row to mend in
        <code>review.csv</code>, whose <code>status</code> says why.`,
  ];
  return tasks.some(Boolean)
    ? html`<p class="standing review"><b>Before you upload:</b> ${tasks}</p>`
    : html`<p class="standing pass"><b>Every mark is final.</b> All entries were graded.</p>`;
}

/** The instructor's page. */
export function reportPage(results: ClassResults, { title, queue, linkTo }: ReportParts): Html {
  const { students, ungraded, latePenalty } = results;
  const waiting = students.filter(({ openReviews }) => openReviews.length > 0).length;
  const toMend = students.filter(({ rowToMend }) => rowToMend).length;
  const late = students.filter((student) => student.late).length;
  const graded = students.length > 0;
  const parts = [
    graded && { id: "scores", name: "Scores", body: scoresSection(results) },
    graded && { id: "checks", name: "Checks", body: failedChecksSection(students, linkTo) },
    graded && { id: "review", name: "Review", body: queue.section() },
    ungraded.length > 0 && {
      id: "ungraded",
      name: "Not graded",
      body: notGradedSection(ungraded, linkTo),
    },
    graded && { id: "class", name: "Class", body: classSection(students, linkTo) },
  ].filter((part) => part !== false);
  const facts = [
    `${counted(students.length, "student")} graded`,
    late > 0 && `${late} late${latePenalty > 0 ? `, less ${points(latePenalty * 100)}%` : ""}`,
    results.system,
  ];
  return html`<div class="page">${masthead("Class report", title, facts)}
    <nav aria-label="Sections">${parts.map(({ id, name }) => html`<a href="#${id}">${name}</a>`)}</nav>
    <main>${standing(waiting, ungraded.length, toMend)}${parts.map(({ body }) => body)}</main>
    <footer>For staff only: this page holds the whole class's work and the secret seed. Hand each
      student their own page from <code>feedback/</code>.<br>Exercise <code>${results.exercise}</code>,
      seed <code>${results.seed}</code>, confinement <code>${results.sandbox}</code>.</footer></div>`;
}

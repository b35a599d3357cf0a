import { counted } from "@funfair/engine/counted";
import type { Concern } from "../class/concern";
import type { ClassResults } from "../class/results";
import { type Html, html } from "./html";
import { masthead } from "./page";
import { beforeUploadSection } from "./sections/before-upload";
import { classSection } from "./sections/class-table";
import { failedChecksSection } from "./sections/failed-checks";
import type { LinkTo } from "./sections/link";
import type { ReviewQueue } from "./sections/review-queue";
import { scoresSection } from "./sections/scores";
import { points } from "./wording";

/** What the page needs beside the results. */
export interface ReportParts {
  title: string;
  /** The settings that apply, a line each. */
  settings: readonly string[];
  concerns: readonly Concern[];
  queue: ReviewQueue;
  linkTo: LinkTo;
  /** The section on similar work. */
  similar?: Html;
}

const ALL_FINAL = html`<p class="standing pass"><b>Every mark is final.</b> All entries were graded.</p>`;

/** The instructor's page. */
export function reportPage(results: ClassResults, given: ReportParts): Html {
  const { title, settings, concerns, queue, linkTo, similar } = given;
  const { students, latePenalty } = results;
  const late = students.filter((student) => student.late).length;
  const policy = results.latePolicy ?? `${points(latePenalty * 100)}%`;
  const graded = students.length > 0;
  const parts = [
    concerns.length > 0 && {
      id: "upload",
      name: "To do",
      body: beforeUploadSection(concerns, linkTo),
    },
    graded && { id: "scores", name: "Scores", body: scoresSection(results) },
    graded && { id: "checks", name: "Checks", body: failedChecksSection(students, linkTo) },
    graded && { id: "review", name: "Review", body: queue.section() },
    similar !== undefined && { id: "similarity", name: "Similarity", body: similar },
    { id: "class", name: "Class", body: classSection(results, linkTo) },
  ].filter((part) => part !== false);
  const facts = [
    `${counted(students.length, "student")} graded`,
    late > 0 && `${late} late${latePenalty > 0 ? `, less ${policy}` : ""}`,
    results.system,
  ];
  return html`<div class="page">${masthead("Class report", title, facts)}
    <nav aria-label="Sections">${parts.map(({ id, name }) => html`<a href="#${id}">${name}</a>`)}</nav>
    <main>${concerns.length === 0 && ALL_FINAL}${parts.map(({ body }) => body)}</main>
    <footer>For staff only: this page holds the whole class's work and the secret seed. Hand each
      student their own page from <code>feedback/</code>.<br>${settings.join(" ")}<br>Exercise <code>${results.exercise}</code>,
      seed <code>${results.seed}</code>, confinement <code>${results.sandbox}</code>.</footer></div>`;
}

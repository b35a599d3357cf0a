import { counted } from "@funfair/engine/counted";
import type { CheckResult } from "@funfair/engine/result";
import { type ClassResults, nameOf, type StudentResult } from "../../class/results";
import { type Html, html } from "../html";
import { section } from "../page";
import { evidence } from "../parts/evidence";
import { type ListedFile, listing } from "../parts/listing";
import { points } from "../wording";
import type { LinkTo } from "./link";

/** Characters of evidence and source in the report. Past it, entries only link to their pages. */
const BUDGET = 6_000_000;

const HOW_TO_SETTLE = html`<p>Run <code>funfair mark</code> on this folder, and settle each with one
  key. Or type a <code>score</code> in each row of <code>review.csv</code>, beside this report, and
  run the same <code>funfair grade</code> command again.</p>`;

/** Gathers the students who wait for a marker, one at a time, so that no source need be kept. */
export class ReviewQueue {
  private readonly entries: Html[] = [];
  private spent = 0;

  constructor(
    private readonly results: ClassResults,
    private readonly linkTo: LinkTo,
  ) {}

  /** Adds a student, if any of their checks is open. */
  add(student: StudentResult, files: readonly ListedFile[]): void {
    const open = student.result.checks.filter(({ id }) => student.openReviews.includes(id));
    if (open.length === 0) return;
    const body =
      this.spent < BUDGET
        ? this.sideBySide(student, open, files)
        : html`<p>The dialogue and source are on the page of ${this.linkTo(student)}.</p>`;
    this.spent += body.markup.length;
    this.entries.push(html`<details ${this.entries.length === 0 && "open"}><summary>
      <span class="what"><b><bdi>${nameOf(student)}</bdi></b>
      ${student.id !== nameOf(student) && html`<small>${student.id}</small>`}</span>
      <span>${open.map(({ id }) => html`<code>${id}</code> `)}</span></summary>
      <div class="inside">${body}</div></details>`);
  }

  /** The queue, with how to settle it. */
  section(): Html {
    const body =
      this.entries.length === 0
        ? html`<p class="quiet">Nothing waits for a marker. To override any verdict, run
            <code>funfair mark</code>. Or add a row with
            its <code>student</code>, <code>check</code> and <code>score</code> to
            <code>review.csv</code>, and run the same command again.</p>`
        : html`<p>The grader could not decide these checks, so it has not guessed. Until they are
            settled, their students stay out of the gradebook.</p>${HOW_TO_SETTLE}
            <div class="card rows" data-paged="20">${this.entries}</div>`;
    return section("review", "Review queue", body);
  }

  private sideBySide(
    student: StudentResult,
    open: readonly CheckResult[],
    files: readonly ListedFile[],
  ): Html {
    const questions = open.map((check) => this.question(student, check));
    return html`<div class="beside"><div>${questions}
      <p class="quiet">All the feedback for ${this.linkTo(student)}.</p></div>
      ${listing(files, open)}</div>`;
  }

  private question(student: StudentResult, check: CheckResult): Html {
    const range =
      check.maxScore === 0
        ? "of 0: it carries no points, and needs only a look"
        : `from 0 to ${points(check.maxScore)}`;
    const token = check.counterexample?.case;
    const replay =
      token &&
      html`<p class="quiet">Replay it in the student's folder:
        <code>funfair replay ${this.results.exercise} --case ${token}</code></p>`;
    return html`<article><h3>${check.rule} <small>${counted(check.maxScore, "point")}</small></h3>
      ${evidence(check)}<p class="aside marker"><b>To settle:</b> in the row for student
      <code>${student.id}</code> and check <code>${check.id}</code>, type a score ${range}.</p>
      ${replay}</article>`;
  }
}

import { counted } from "@funfair/engine/counted";
import type { CheckResult, Status } from "@funfair/engine/result";
import { total } from "@funfair/engine/score";
import {
  isFinal,
  type MarkerEntry,
  nameOf,
  type StudentResult,
  type Ungraded,
} from "../class/results";
import { type Content, type Html, html } from "./html";
import { masthead, section } from "./page";
import { bar } from "./parts/bar";
import { commentList, pinnedUnder } from "./parts/comments";
import { evidence } from "./parts/evidence";
import { type ListedFile, listing } from "./parts/listing";
import { typeErrorSection } from "./parts/type-errors";
import { languageTitle, points } from "./wording";

const GROUPS: readonly { status: Status; title: string; sign: string }[] = [
  { status: "fail", title: "To work on", sign: "✗" },
  { status: "review", title: "Waiting for a marker", sign: "?" },
  { status: "skip", title: "Not checked", sign: "–" },
  { status: "pass", title: "Passed", sign: "✓" },
];

function markerNote({ score, comment }: MarkerEntry): Html {
  const label = score === undefined ? "From your marker" : "Scored by your marker";
  return html`<p class="aside marker"><b>${label}${comment ? ":" : "."}</b> ${comment}</p>`;
}

function worth({ status, score, maxScore }: CheckResult): string {
  if (maxScore === 0) return "";
  return `${status === "review" ? "pending" : points(score)} / ${points(maxScore)}`;
}

function checkCard(check: CheckResult, sign: string, entry: MarkerEntry | undefined): Html {
  const scored = entry?.score !== undefined;
  // Once a marker has settled or overturned a verdict, the grader's own words could mislead.
  const stands = !scored || entry.was === check.status;
  const hinted = stands && check.status === "fail" && check.hint !== "";
  return html`<article class="check ${check.status}">
    <div class="heading"><span class="sign" aria-hidden="true">${sign}</span>
      <h3>${check.rule} <code>${check.id}</code></h3><span class="worth">${worth(check)}</span></div>
    ${stands && evidence(check)}${hinted && html`<p class="aside"><b>Hint:</b> ${check.hint}</p>`}
    ${entry && (scored || entry.comment !== "") && markerNote(entry)}</article>`;
}

function scoreCard(student: StudentResult): Html {
  const { result, mark, latePenalty, openReviews, rowToMend, deducted = 0 } = student;
  const open = result.checks.filter(({ id }) => openReviews.includes(id));
  const pending = total(open.map(({ maxScore }) => maxScore));
  const passed = result.checks.filter(({ status }) => status === "pass").length;
  const remarks = [
    `${passed} of ${counted(result.checks.length, "check")} passed.`,
    deducted > 0 && `Your marker's comments took off ${counted(deducted, "point")}.`,
    student.lateness?.explanation,
    latePenalty > 0 &&
      `The checks earned ${points(result.score)}, and lateness cost ${points(latePenalty)}.`,
    open.length > 0 &&
      `This mark is not final: a marker has yet to look at ${counted(open.length, "check")}, worth ${counted(pending, "point")}.`,
    rowToMend && open.length === 0 && "This mark is not final: a marker is still adjusting it.",
  ];
  return html`<div class="card total"><p class="figure"><b>${points(mark)}</b>
    / ${points(result.maxScore)}${!isFinal(student) && " so far"}</p>
    ${bar({ pass: mark, review: pending }, result.maxScore)}
    <p>${remarks.filter(Boolean).join(" ")}</p></div>`;
}

function studentPage(title: string, name: string, facts: readonly Content[], body: Content): Html {
  return html`<div class="page narrow">${masthead("Feedback", title, [
    html`<bdi>${name}</bdi>`,
    ...facts,
  ])}<main>${body}</main></div>`;
}

/** One student's page. It holds nothing about anyone else, nor the seed or the instructor's notes. */
export function feedbackPage(
  title: string,
  student: StudentResult,
  files: readonly ListedFile[],
): Html {
  const { checks, language } = student.result;
  const groups = GROUPS.map(({ status, title, sign }) => {
    const cards = checks
      .filter((check) => check.status === status)
      .map((check) => {
        const entry = student.marked.find((marked) => marked.check === check.id);
        return checkCard(check, sign, entry);
      });
    return cards.length > 0 && section(status, title, html`<div class="card rows">${cards}</div>`);
  });
  const { comments = [] } = student;
  const troubled = checks.filter(({ status }) => status !== "pass");
  return studentPage(
    title,
    nameOf(student),
    [languageTitle(language), student.late && "Handed in late"],
    [
      scoreCard(student),
      comments.length > 0 && section("comments", "From your marker", commentList(comments)),
      typeErrorSection(student.result),
      groups,
      files.length > 0 &&
        section(
          "source",
          "What was graded",
          listing(files, troubled, { allOpen: true, under: pinnedUnder(comments) }),
        ),
    ],
  );
}

/** The page of a student who has no grade. */
export function ungradedPage(title: string, entry: Ungraded): Html {
  const { kind, reason } = entry;
  const why =
    kind === "upload" ? reason : "The grader had a fault of its own. You did not cause it.";
  const body = html`<div class="card total"><p class="figure"><b>Not graded</b></p>
    <p class="message">${why}</p><p>This is not a zero. Ask your instructor what happens next.</p></div>`;
  return studentPage(title, nameOf(entry), [], body);
}

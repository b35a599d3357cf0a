import { counted } from "@funfair/engine/counted";
import type { CheckResult, Status } from "@funfair/engine/result";
import { rounded } from "@funfair/engine/rounded";
import { isLateQuestion } from "../../class/late/question";
import { nameOf } from "../../class/results";
import { readDecision } from "../../class/review/entry";
import type { Decision } from "../../class/store/changes";
import { checkIds } from "../../grading/publish";
import { type Html, html } from "../../report/html";
import { evidence } from "../../report/parts/evidence";
import { points } from "../../report/wording";
import type { Desk } from "../desk";
import { LONGEST_COMMENT } from "../fields";
import { type LikeCase, likeCases } from "../like-cases";
import type { GradedPaper } from "../paper";
import { decisionsOn } from "../score-actions";
import { about, exactValue, hidden, key, signature } from "./parts";

const VERDICTS: Record<Status, string> = {
  review: "For you to decide",
  pass: "The grader passed it",
  fail: "The grader failed it",
  skip: "The grader could not check it",
};

function scoreButtons({ id, maxScore }: CheckResult): Html | false {
  // A length of time is always typed, so that a key meant for a score cannot forgive lateness.
  if (isLateQuestion(id)) return false;
  const button = (score: number, keys: string[], label: string, tone: string): Html =>
    html`<button class="score ${tone}" name="quick" value="${score}" data-key="${keys.join(" ")}"
      data-once>${label}${key(keys[0] ?? "")}</button>`;
  if (maxScore === 0) return button(0, ["p", "0"], "Accept", "pass");
  // From 10 points up a digit may be the first of two, so it begins a typed score.
  const digits =
    maxScore < 10 ? Array.from({ length: Math.floor(maxScore) + 1 }, (_, at) => at) : [];
  const half = rounded(maxScore / 2);
  return html`${button(maxScore, ["p"], `Full · ${points(maxScore)}`, "pass")}
    ${button(half, ["h"], `Half · ${points(half)}`, "review")}${button(0, ["f"], "None · 0", "fail")}
    ${digits.map((digit) => html`<button hidden name="quick" value="${digit}" data-key="${digit}" data-once></button>`)}`;
}

function likeCase({ paper, check, identical }: LikeCase): Html {
  return html`<li><label><input type="checkbox" name="also" ${exactValue(paper.person.id)}>
    <b><bdi>${nameOf(paper.person)}</bdi></b>${identical && html` <span class="tag">the same files</span>`}</label>
    ${!identical && html`<div class="glimpse">${evidence(check)}</div>`}</li>`;
}

function likeList(cases: readonly LikeCase[]): Html | false {
  return (
    cases.length > 0 &&
    html`<details class="like"><summary>${counted(cases.length, "like case")}
      <button type="button" class="plain" data-key="a" data-tick-all>Settle together ${key("a")}</button>
      <b class="ticked" aria-live="polite"></b></summary><ul>${cases.map(likeCase)}</ul></details>`
  );
}

function decisionNote(
  desk: Desk,
  paper: GradedPaper,
  decision: Decision,
  rivals: readonly Decision[],
): Html {
  const reading = readDecision(decision, paper.judged, checkIds(desk.settings));
  const { check, comment } = decision;
  const score = reading.state === "used" && reading.score !== undefined && points(reading.score);
  const keep =
    score &&
    rivals.length > 0 &&
    html`<form class="inline">${about("score", paper)}
      ${hidden({ check, score, comment, seen: rivals.map(({ id }) => id) })}
      <button class="plain">Keep this one</button></form>`;
  return html`<div class="aside marker">${score && html`<b>${score}</b> `}${
    reading.state !== "used" && html`<b>Not used:</b> ${reading.why}. `
  }<bdi>${comment}</bdi> ${signature(decision)} ${keep}</div>`;
}

/** One check: what the grader saw, what markers have said, and the means to score it. */
export function question(desk: Desk, paper: GradedPaper, check: CheckResult): Html {
  const decisions = decisionsOn(desk, paper, check.id);
  const seen = decisions.map(({ id }) => id);
  const troubled = paper.invalid.some((row) => row.check === check.id);
  const isLate = isLateQuestion(check.id);
  const label = isLate ? "Days" : "Score";
  const disputed = troubled && decisions.length > 1;
  const entry = paper.marked.marked.find((each) => each.check === check.id);
  const withdrawal =
    decisions.length > 0 &&
    html`<form class="inline">${about("withdraw", paper)}${hidden({ seen })}
      <button class="plain" data-key="x" data-once>Withdraw ${key("x")}</button></form>`;
  return html`<article class="card question">
    <div class="kind"><span class="tag ${disputed ? "fail" : check.status}">${
      disputed ? "Markers disagree" : VERDICTS[check.status]
    }</span> <code>${check.id}</code> ${!isLate && html`<small>${counted(check.maxScore, "point")}</small>`}${withdrawal}</div>
    <h3>${check.rule}</h3>
    ${decisions.map((each) => decisionNote(desk, paper, each, disputed ? decisions : []))}
    ${!check.manual && html`<div class="evidence">${evidence(check)}</div>`}
    <form class="scoring">${about("score", paper)}${hidden({ check: check.id, seen })}
      <div class="typed"><input name="score" data-key="s" ${(check.maxScore >= 10 || isLate) && "data-digits"}
        autocomplete="off" inputmode="decimal" placeholder="${label}" aria-label="${label}"
        value="${entry?.score}">
        <textarea name="comment" rows="1" maxlength="${LONGEST_COMMENT}" data-key="m"
          placeholder="A word to the student" aria-label="A word to the student">${entry?.comment}</textarea>
        <button>Save ${key("↵")}</button></div>
      <div class="buttons">${scoreButtons(check)}</div>
      ${likeList(likeCases(desk, paper, check))}</form></article>`;
}

import type { CheckResult } from "@funfair/engine/result";
import { nameOf, type Person } from "../../class/results";
import { wordingsOf } from "../../class/review/comments";
import { saysAnything } from "../../class/review/words";
import { type Content, type Html, html } from "../../report/html";
import { commentList, commentText, pinnedUnder } from "../../report/parts/comments";
import { listing } from "../../report/parts/listing";
import { languageTitle, points } from "../../report/wording";
import type { Desk } from "../desk";
import type { GradedPaper, Paper } from "../paper";
import { linkTo, type Place } from "../place";
import { candidatesOf, chosenFiles } from "../program";
import { coloured } from "./colour";
import { commentDialog, programDialog } from "./dialogs";
import { key, signature, smallAction } from "./parts";
import { question } from "./question";

/** The check that the place names, or else the one that most needs a look. */
export function checkAt(
  { judged, marked, invalid }: GradedPaper,
  { check }: Place,
): CheckResult | undefined {
  const failed = marked.result.checks.find(({ status }) => status === "fail");
  const wanted = [check, invalid[0]?.check, marked.openReviews[0], failed?.id];
  const { checks } = judged.result;
  return wanted.map((id) => checks.find((each) => each.id === id)).find(Boolean) ?? checks[0];
}

function heading(person: Person, facts: readonly Content[], figure: Content): Html {
  const all = [person.id !== nameOf(person) && person.id, ...facts, person.late && "late"];
  return html`<div class="who"><div><h2><bdi>${nameOf(person)}</bdi></h2>
    <ul class="facts">${all.filter(Boolean).map((fact) => html`<li>${fact}</li>`)}</ul></div>
    <p class="figure">${figure}</p></div>`;
}

function checkLinks({ marked }: GradedPaper, place: Place): Html {
  const { checks } = marked.result;
  const at = checks.findIndex(({ id }) => id === place.check);
  const links = checks.map(({ id, status, score, maxScore, rule }, index) => {
    const step = { [at - 1]: "ArrowLeft", [at + 1]: "ArrowRight" }[index];
    return html`<a class="chip ${status}" href="${linkTo({ ...place, check: id })}" title="${rule}"
      ${index === at && html`aria-current="true"`} data-key="${step}">${id}
      ${maxScore > 0 && html`<b>${status === "review" ? "?" : points(score)}/${points(maxScore)}</b>`}</a>`;
  });
  return html`<div class="chips" role="navigation" aria-label="This student's checks">${links}</div>`;
}

/** What markers said that does not count: it is about other source, or names no check. */
function setAside(desk: Desk, paper: GradedPaper): Html | false {
  const { id: student, source, result } = paper.judged;
  const wordings = wordingsOf(desk.record);
  const decisions = desk.record
    .standing("decision", student)
    .filter(saysAnything)
    .filter((each) => each.source !== source || !result.checks.some(({ id }) => id === each.check))
    .map(
      (each) => html`<li><code>${each.check}</code> <b>${each.score}</b> <bdi>${each.comment}</bdi>
        ${signature(each)} ${smallAction("withdraw", paper, each.id, "Remove")}</li>`,
    );
  const pins = desk.record.standing("pin", student).flatMap((pin) => {
    const [wording] = wordings.get(pin.comment ?? "") ?? [];
    if (!wording || pin.source === source) return [];
    return html`<li>${commentText(wording)} ${signature(pin)} ${smallAction("unpin", paper, pin.id, "Remove")}</li>`;
  });
  return (
    decisions.length + pins.length > 0 &&
    html`<h4>Not used: about other source, or no check of theirs</h4>
      <ul class="card rows comments">${decisions}${pins}</ul>`
  );
}

function givenComments({ record }: Desk, paper: GradedPaper): Html | false {
  const { comments = [] } = paper.marked;
  const list = commentList(comments, (comment) => {
    const pin = record.changes.get(comment.id);
    const edit = pin?.kind === "pin" && linkTo({ view: "comments", item: pin.comment });
    return html`<div class="tools"><a href="${edit}">Change</a>
      ${smallAction("unpin", paper, comment.id, "Remove")}</div><p>${commentText(comment)}</p>${signature(pin ?? {})}`;
  });
  return comments.length > 0 && html`<h4>Comments</h4>${list}`;
}

function sourcePane(desk: Desk, paper: GradedPaper, check: CheckResult | undefined): Html {
  const { marked, judged } = paper;
  const candidates = candidatesOf(desk, paper);
  const chosen = Object.values(chosenFiles(desk, paper)).join(", ");
  const source = listing(desk.filesOf(paper), check ? [check] : [], {
    allOpen: true,
    under: pinnedUnder(marked.comments ?? []),
    colour: (lines) => coloured(judged.result.language, lines),
  });
  return html`<section class="source" aria-label="Source" data-source="${judged.source}">
    <div class="toolbar"><button type="button" data-key="c" data-open="comment">Comment ${key("c")}</button>
      ${candidates.length > 1 && html`<button type="button" data-key="g" data-open="program">Choose the program ${key("g")}</button>`}
      <small>${chosen ? html`A marker chose <bdi>${chosen}</bdi>.` : "Click a line to comment on it."}</small></div>
    <div class="scroller">${source}</div></section>${commentDialog(desk, paper)}
    ${candidates.length > 1 && programDialog(desk, paper, candidates, check?.id ?? "")}`;
}

/** One student: a check to score, and beside it their source. */
export function paperView(desk: Desk, paper: Paper, place: Place): Html {
  if ("reason" in paper) {
    return html`<section class="work wide">${heading(paper.person, [], html`<b>Not graded</b>`)}
      <p class="message">${paper.reason}</p>
      <p class="quiet">This is not a zero. Grade their work into this folder when it comes.</p></section>`;
  }
  const { person, marked, held } = paper;
  const { language, maxScore } = marked.result;
  const check = checkAt(paper, place);
  const figure = html`<b>${points(marked.mark)}</b> / ${points(maxScore)}${held && " so far"}`;
  const penalty = marked.latePenalty > 0 && `−${points(marked.latePenalty)} for lateness`;
  return html`<section class="work" aria-label="The question">
    ${heading(person, [languageTitle(language), penalty], figure)}
    ${marked.rowToMend && html`<p class="standing fail">This mark waits, as the student ${held}.</p>`}
    ${check && question(desk, paper, check)}${checkLinks(paper, place)}
    ${givenComments(desk, paper)}${setAside(desk, paper)}
    ${marked.lateness && html`<p class="quiet">Their page says: ${marked.lateness.explanation}</p>`}
    ${marked.notes.map((note) => html`<p class="quiet">${note}</p>`)}</section>
    ${sourcePane(desk, paper, check)}`;
}

import { type Html, html } from "../../report/html";
import { BUNTING } from "../../report/page";
import { bar } from "../../report/parts/bar";
import type { Desk } from "../desk";
import { linkTo, type Place } from "../place";
import type { Publication } from "../publishing/messages";
import { reviewRows, rowsOf, startOf, waits } from "../queue";
import { lastStep } from "../undo";
import { commentView } from "./comment";
import { keyBar } from "./keys";
import { rankedPairView } from "./pair";
import { checkAt, paperView } from "./paper";
import { hidden, key } from "./parts";
import { side } from "./side";
import { summaryView } from "./summary";

const NO_MATCH = html`<section class="work wide"><p>No student has that name or id.</p></section>`;

function top({ settings, marker }: Desk, place: Place, done: number, all: number): Html {
  const { name, share } = marker;
  return html`<header class="top"><p class="eyebrow">${BUNTING}Marking desk</p>
    <h1><bdi>${settings.title}</bdi></h1>
    <a class="progress" data-key="o" href="${linkTo({ view: place.view, summary: "yes" })}">
      <span><b>${done}</b> of ${all} settled</span>${bar({ pass: done, review: all - done }, all)}</a>
    <p class="quiet"><bdi>${name}</bdi>${share && `, share ${share.number} of ${share.of}`}</p></header>`;
}

function foot(desk: Desk, { current, problem }: Publication): Html {
  const step = lastStep(desk);
  const files = problem ?? (current ? "Files up to date" : "Updating the files");
  return html`<footer class="foot">${keyBar()}
    <form class="inline">${hidden({ do: "undo" })}<button class="plain" data-key="u" data-once
      ${!step && "disabled"} title="${step?.says}">${key("u")} undo</button></form>
    <small class="files-state ${problem ? "fail" : current ? "pass" : "review"}"><i class="dot"></i>${files}</small></footer>`;
}

/** The whole page's body, and the place that it shows where the one asked for was vague. */
export async function deskPage(
  desk: Desk,
  asked: Place,
  publication: Publication,
): Promise<{ body: Html; place: Place }> {
  // The first writing of the files saves the comparison, which is then quick to read.
  const isSaved = publication.current || (publication.version > 0 && !desk.similarity);
  if (asked.view === "pairs" && isSaved) await desk.compare();
  const rows = rowsOf(desk, asked);
  const start = startOf(rows, asked);
  const paper = desk.papers.get(start.student ?? "");
  const place = paper && "judged" in paper ? { ...start, check: checkAt(paper, start)?.id } : start;
  const reviews = place.view === "check" || place.view === "student" ? rows : reviewRows(desk);
  const waiting = reviews.filter(waits).length;
  const main = (): Html | Promise<Html> => {
    if (paper) return paperView(desk, paper, place);
    if (place.view === "comments" && !asked.summary) return commentView(desk, place.item);
    if (place.view === "pairs" && !asked.summary) return rankedPairView(desk, place.item);
    if (place.search && !asked.summary) return NO_MATCH;
    return summaryView(desk, waiting, publication);
  };
  const body = html`<div id="desk" data-link="${linkTo(place)}" data-version="${publication.version}">
    ${top(desk, place, reviews.length - waiting, reviews.length)}${side(rows, place)}
    <main>${await main()}</main>${foot(desk, publication)}</div>`;
  return { body, place };
}

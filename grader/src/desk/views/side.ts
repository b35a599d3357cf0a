import { type Html, html } from "../../report/html";
import { linkTo, type Place, VIEWS, type View } from "../place";
import { indexOf, nextWaiting, placeOf, type Row } from "../queue";
import { key } from "./parts";

/** Rows on each side of the current one. A longer list would make each key slower in a large class. */
const REACH = 40;

function tabs({ view, student, check }: Place): Html {
  const views = Object.keys(VIEWS) as View[];
  const following = views[(views.indexOf(view) + 1) % views.length];
  const links = views.map((each) => {
    const keepsStudent = each !== "comments" && each !== "pairs";
    const link = linkTo(keepsStudent ? { view: each, student, check } : { view: each });
    return html`<a href="${link}" ${each === view && html`aria-current="page"`}
      ${each === following && html`data-key="v"`}>${VIEWS[each]}</a>`;
  });
  return html`<div class="tabs" role="navigation" aria-label="Lists">${links}</div>`;
}

function rowLink(place: Place, row: Row, isCurrent: boolean): Html {
  return html`<a class="row ${row.tone}" href="${linkTo(placeOf(place, row))}" tabindex="-1"
    ${isCurrent && html`aria-current="true"`}><i class="dot"></i><bdi>${row.label}</bdi>
    <span>${row.value}</span></a>`;
}

/** The links that only keys follow. */
function steps(rows: readonly Row[], place: Place, at: number): Html {
  const targets = { j: rows[at + 1], k: rows[at - 1], n: nextWaiting(rows, at) };
  return html`${Object.entries(targets).map(
    ([name, row]) =>
      row && html`<a hidden data-key="${name}" href="${linkTo(placeOf(place, row))}"></a>`,
  )}`;
}

/** The tabs, the search, and the part of the list that is near the current row. */
export function side(rows: readonly Row[], place: Place): Html {
  const at = indexOf(rows, place);
  const [from, to] = [Math.max(0, at - REACH), Math.max(at, REACH) + REACH];
  const shown = rows.slice(from, to);
  const list = shown.map((row, index) => [
    row.group !== "" &&
      row.group !== shown[index - 1]?.group &&
      html`<h3><bdi>${row.group}</bdi></h3>`,
    rowLink(place, row, from + index === at),
  ]);
  const more = (count: number, row: Row | undefined): Html | false =>
    count > 0 && html`<a class="beyond" href="${linkTo(placeOf(place, row))}">${count} more</a>`;
  return html`<aside class="queue">${tabs(place)}
    <form class="find" role="search" method="get"><input type="hidden" name="view" value="class">
      <input name="search" type="search" value="${place.search}" data-key="/" autocomplete="off"
        spellcheck="false" placeholder="Find a student" aria-label="Find a student">${key("/")}</form>
    <div class="list">${more(from, rows[from - 1])}${list}${more(rows.length - to, rows[to])}
      ${rows.length === 0 && html`<p class="quiet">Nothing is here.</p>`}</div>
    ${steps(rows, place, at)}</aside>`;
}

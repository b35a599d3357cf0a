import { nameOf, type Person } from "../class/results";
import { alike } from "../report/parts/pair-view";
import { points } from "../report/wording";
import { commentsInUse } from "./comment-actions";
import type { Desk } from "./desk";
import type { GradedPaper, Paper } from "./paper";
import type { Place, View } from "./place";

/** One line of the list at the side. */
export interface Row {
  to: Pick<Place, "student" | "check" | "item">;
  /** The heading that it is listed under. */
  group: string;
  label: string;
  /** Its score or mark, or a word on why it has none. */
  value: string;
  /** `fail` is for a disagreement or a mistake, and `review` for all else that waits. */
  tone: "pass" | "review" | "fail" | "skip";
}

/** Whether a marker still has to act on it. */
export function waits({ tone }: Row): boolean {
  return tone === "review" || tone === "fail";
}

type Task = Pick<Row, "value" | "tone"> & { check?: string };

/** What a student has for markers: reviews, overrides, and whatever else holds their mark back. */
function tasksOf({ marked, invalid }: GradedPaper): Task[] {
  const tasks = marked.result.checks.flatMap(({ id: check, status }): Task[] => {
    if (invalid.some((row) => row.check === check)) return [{ check, value: "!", tone: "fail" }];
    if (status === "review") return [{ check, value: "", tone: "review" }];
    const score = marked.marked.find((entry) => entry.check === check)?.score;
    return score === undefined ? [] : [{ check, value: points(score), tone: "pass" }];
  });
  const unexplained = marked.rowToMend && !tasks.some(({ tone }) => tone === "fail");
  return unexplained ? [...tasks, { value: "!", tone: "fail" }] : tasks;
}

const TO_RESOLVE = "to resolve";

/** The marker's share of the reviews, the settled ones included. */
export function reviewRows(desk: Desk, view: View = "student"): Row[] {
  const rows = desk.myPapers().flatMap((paper) =>
    tasksOf(paper).map(({ check, ...state }): Row => {
      const [name, what] = [nameOf(paper.person), check ?? TO_RESOLVE];
      const [group, label] = view === "check" ? [what, name] : [name, what];
      return { to: { student: paper.person.id, check }, group, label, ...state };
    }),
  );
  if (view !== "check") return rows;
  // Whether the right work was graded comes before any question about it.
  const order = Object.keys(desk.settings.points);
  const rank = ({ to }: Row): number => (to.check ? order.indexOf(to.check) : -2);
  return rows.sort(
    (a, b) => rank(a) - rank(b) || Number(a.group > b.group) - Number(a.group < b.group),
  );
}

function unaccented(text: string): string {
  return text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
}

function matcher(search: string): (person: Person) => boolean {
  const words = unaccented(search)
    .split(/[\s,]+/)
    .filter(Boolean);
  return ({ id, name, rosterName = "" }) =>
    words.every((word) => unaccented(`${id} ${name} ${rosterName}`).includes(word));
}

function classRow(paper: Paper): Row {
  const row = { to: { student: paper.person.id }, group: "", label: nameOf(paper.person) };
  if ("reason" in paper) return { ...row, value: "not graded", tone: "skip" };
  const waiting = paper.marked.rowToMend ? "fail" : "review";
  return { ...row, value: points(paper.marked.mark), tone: paper.held ? waiting : "pass" };
}

function commentRows({ record }: Desk): Row[] {
  return commentsInUse(record).map(({ wordings: [wording, ...rivals], students }) => ({
    to: { item: wording.comment },
    group: "",
    label: wording.text,
    value: `×${students.size}`,
    tone: rivals.length > 0 ? "fail" : "skip",
  }));
}

function pairRows({ similarity }: Desk): Row[] {
  if (!similarity) return [];
  return similarity.pairs.map(({ a, b, similarity: share }, at) => ({
    to: { item: String(at + 1) },
    group: `${similarity.authorOf(a).name} and`,
    label: similarity.authorOf(b).name,
    value: alike(share),
    tone: "skip",
  }));
}

/** The whole list of a view. */
export function rowsOf(desk: Desk, { view, search = "" }: Place): Row[] {
  if (view === "comments") return commentRows(desk);
  if (view === "pairs") return pairRows(desk);
  if (view !== "class") return reviewRows(desk, view);
  const matches = matcher(search);
  return [...desk.papers.values()].filter(({ person }) => matches(person)).map(classRow);
}

/** The place's row, or failing that another of its student's; -1 if there is none. */
export function indexOf(rows: readonly Row[], { student, check, item }: Place): number {
  const isAbout = ({ to }: Row): boolean => to.student === student && to.item === item;
  const exact = rows.findIndex((row) => isAbout(row) && row.to.check === check);
  return exact >= 0 ? exact : rows.findIndex(isAbout);
}

/** The first row that waits after this one, going round at the end. */
export function nextWaiting(rows: readonly Row[], after: number): Row | undefined {
  return rows.slice(after + 1).find(waits) ?? rows.find(waits);
}

/** A row's place, within the same list. */
export function placeOf({ view, search }: Place, row: Row | undefined): Place {
  return row ? { view, search, ...row.to } : { view, search, summary: "yes" };
}

/** Where a list opens when the address names nothing in it. */
export function startOf(rows: readonly Row[], place: Place): Place {
  if (place.student || place.item || place.summary) return place;
  const isQueue = place.view === "check" || place.view === "student";
  if (isQueue) return placeOf(place, nextWaiting(rows, -1));
  return { ...place, ...rows[0]?.to };
}

/** Where the marker goes on to once they have settled what waited here. */
export function placeAfter(desk: Desk, place: Place): Place {
  const rows = rowsOf(desk, place);
  const at = indexOf(rows, place);
  // A score that met a colleague's, unseen, is now a disagreement to look at.
  return rows[at]?.tone === "fail" ? place : placeOf(place, nextWaiting(rows, at));
}

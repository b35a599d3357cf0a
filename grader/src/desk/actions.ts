import { UserError } from "@funfair/support/user-error";
import type { Judge } from "../grading/judge";
import { pin, reword, unpin } from "./comment-actions";
import type { Act, Desk } from "./desk";
import type { Place } from "./place";
import { chooseProgram } from "./program";
import { indexOf, placeAfter, reviewRows, waits } from "./queue";
import { score, withdraw } from "./score-actions";
import { undo } from "./undo";

/** What the actions need beside the desk. */
export interface Services {
  startJudge(): Promise<Judge>;
  /** Runs a change to the record, and has the files for people follow it. */
  changing(change: () => Promise<void>): Promise<void>;
}

type Action = (
  desk: Desk,
  form: URLSearchParams,
  judge: Services["startJudge"],
) => Act | Promise<Act>;

const ACTIONS = new Map<string | null, Action>(
  Object.entries({ score, withdraw, pin, unpin, reword, program: chooseProgram, undo }),
);

/** The place that an undo has changed, so that the marker sees it. */
function placeOfUndone({ changes: [change] }: Act, place: Place): Place {
  if (!change) return place;
  if (change.kind === "wording") return { view: "comments", item: change.comment };
  const view = place.view === "comments" || place.view === "pairs" ? "class" : place.view;
  const here = change.student === place.student ? place.check : undefined;
  return { view, student: change.student, check: "check" in change ? change.check : here };
}

/** Does what a form asks. Resolves, once it is on the disk, to what was done and where to go. */
export async function act(
  desk: Desk,
  form: URLSearchParams,
  place: Place,
  { startJudge, changing }: Services,
): Promise<{ says: string; place: Place }> {
  const name = form.get("do");
  const action = ACTIONS.get(name);
  if (!action) throw new UserError("The desk has no such action.", "Load the page again.");
  const before = reviewRows(desk);
  const row = before[indexOf(before, place)];
  const waited = place.view === "class" ? false : row && row.to.check === place.check && waits(row);
  const done = await action(desk, form, startJudge);
  await changing(() => desk.save(done));
  const { says, changes } = done;
  if (name === "undo") return { says, place: placeOfUndone(done, place) };
  if (name === "program") return { says, place: { ...place, check: undefined } };
  const scored = changes.some((change) => change.kind === "decision" && change.score !== "");
  return { says, place: waited && scored ? placeAfter(desk, place) : place };
}

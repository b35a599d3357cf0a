import { broke, discard, fail, pass, type Verdict } from "@funfair/engine";
import { BALLOONS, CAUSE } from "../facts";
import type { Judge } from "../play/learned";
import { type Slip, type SlippedGame, slippedGames } from "../play/slips";
import { isSame, type Pop, type View } from "../read/game";
import { refusedEnd } from "./pop";

/** The first thing that both screens show, and show differently. */
function difference(one: View, other: View, withMoney: boolean): string | undefined {
  const differ = (a?: unknown, b?: unknown) =>
    a !== undefined && b !== undefined && !Object.is(a, b);
  if (withMoney && differ(one.money, other.money)) return "the money";
  if (differ(one.perunas, other.perunas)) return "the Peruna count";
  const changed = one.board?.some(({ kind }, at) => differ(kind, other.board?.[at]?.kind));
  return changed ? "the board" : undefined;
}

/** What went wrong at a slip. `pop` is the last real one, in the game without slips. */
function faultAtSlip(before: View, after: View, pop?: Pop, amount = ""): string | undefined {
  if (after.asks === "no") return "the program should ask again, but the game ended";
  // Totals that are shown a turn late catch up now, through no fault of the slip.
  if (pop && !isSame(pop.after, pop.due)) return undefined;
  const changed = difference(before, after, true);
  if (changed) return `nothing should change, but ${changed} did`;
  // A spare slot of the array pops for $0, which shows in nothing but the message.
  const paid = after.counts.byName.get(amount) === 0 && !before.counts.byName.has(amount);
  return paid ? "the program should ask again, but it announced a prize" : undefined;
}

/** What went wrong at a later pop, which should go as it does in the game without slips. */
function faultAtPop(pop: Pop, after: View, sameDice: boolean): string | undefined {
  if (after.asks === "no" && !pop.last) return "it should cost no turn, but the game ended early";
  const changed = difference(pop.view, after, sameDice);
  return (
    changed && `typing it should make no difference, but ${changed} differs after the last pop`
  );
}

function failure(slip: Slip, number: number, fault: string, after: View, cause?: string): Verdict {
  const reason =
    slip === "range" ? `There is no balloon ${number}` : `Balloon ${number} was already popped`;
  const transcript = after.transcript();
  const crash = broke(transcript);
  if (!crash) return fail(`${reason}, so ${fault}.`, { transcript, cause });
  return { ...crash, message: `${reason}, so the program should ask again. ${crash.message}` };
}

/**
 * A fault at the other kind of slip is the other check's. One that shows only at a pop after both
 * kinds is left to `no-repop`, which is not charged for it if `range` has failed already.
 */
function judgeSlips({ turns, control }: SlippedGame, judged: Slip, amount?: string): Verdict {
  // A program that draws amounts as it goes may spend a draw on a slip, and pay differently after.
  const sameDice = !control.pops.some(({ view }) => view.draws);
  const latest = new Map<Slip, number>();
  let [popped, refused] = [0, false];
  let settled = control.opening;
  for (const { number, slip, after } of turns) {
    const [previous, next] = [control.pops[popped - 1], control.pops[popped]];
    if (previous?.last || popped === BALLOONS.length || !(slip || next)) break;
    if (slip) latest.set(slip, number);
    const fault = slip
      ? faultAtSlip(settled, after, previous, slip === "range" ? amount : undefined)
      : next && faultAtPop(next, after, sameDice);
    const isMixed = !slip && latest.size > 1;
    const blamed = latest.get(judged);
    if (fault && (isMixed ? "no-repop" : (slip ?? judged)) === judged && blamed !== undefined) {
      const cause = isMixed || judged === "range" ? CAUSE.slip : undefined;
      return failure(judged, blamed, fault, after, cause);
    }
    if (fault) break;
    refused ||= slip === judged;
    if (!slip) [settled, popped] = [after, popped + 1];
  }
  if (refused) return pass();
  return broke(control.transcript()) ?? discard("The game never got far enough to try this.");
}

/** Numbers that are no balloon. */
export const range: Judge = async ({ obstacles, shift, version, totals }, { forAll }) => {
  const refused = obstacles.find(({ transcript }) => shift === 0 && !broke(transcript()));
  if (refused) return refusedEnd(refused);
  return forAll(slippedGames[version].range, (game) => judgeSlips(game, "range", totals.amount));
};

/** Balloons that are gone. */
export const noRepop: Judge = ({ version }, { forAll }) =>
  forAll(slippedGames[version]["no-repop"], (game) => judgeSlips(game, "no-repop"));

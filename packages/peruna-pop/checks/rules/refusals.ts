import { type BehaviourCheck, broke, discard, fail, pass, type Verdict } from "@funfair/engine";
import { BALLOONS } from "../facts";
import { type Slip, type SlippedGame, slippedGames } from "../play/refusals";
import { atTable } from "../play/table";
import type { Pop, View } from "../read/game";
import { payoutTest } from "../read/payouts";
import { CAUSE } from "./causes";
import { refusedEnd } from "./pop";

/** The first thing that both screens show, and show differently. */
function difference(one: View, other: View, withMoney: boolean): string | undefined {
  const differ = (a: number[], b: number[]): boolean =>
    a.length > 0 && b.length > 0 && !b.some((number) => a.includes(number));
  if (withMoney && differ(one.money, other.money)) return "the money";
  if (differ(one.perunas, other.perunas)) return "the Peruna count";
  const changed = one.board?.some(({ kind }, at) => kind !== (other.board?.[at]?.kind ?? kind));
  return changed ? "the board" : undefined;
}

/** What went wrong at a slip. `pop` is the last real one, in the game without slips. */
function faultAtSlip(before: View, after: View, pop: Pop | undefined): string | undefined {
  if (after.asks === "no") return "the program should ask again, but the game ended";
  // Totals that are shown a turn late catch up now, through no fault of the slip.
  if (pop && (pop.after.money !== pop.due.money || pop.after.perunas !== pop.due.perunas))
    return undefined;
  const changed = difference(before, after, true);
  return changed && `nothing should change, but ${changed} did`;
}

/** What went wrong at a later pop, which should go as it does in the game without slips. */
function faultAtPop(pop: Pop, after: View, sameDice: boolean): string | undefined {
  if (after.asks === "no" && !pop.last) return "it should cost no turn, but the game ended early";
  const changed = difference(pop.view, after, sameDice);
  return (
    changed && `typing it should make no difference, but ${changed} differs after the last pop`
  );
}

function slipFailure(
  slip: Slip,
  number: number,
  fault: string,
  after: View,
  cause?: string,
): Verdict {
  const reason =
    slip === "range" ? `There is no balloon ${number}` : `Balloon ${number} was already popped`;
  const transcript = after.transcript();
  const crash = broke(transcript);
  if (crash)
    return { ...crash, message: `${reason}, so the program should ask again. ${crash.message}` };
  return fail(`${reason}, so ${fault}.`, { transcript, cause });
}

/**
 * A fault at the other kind of slip is the other check's. One that shows only at a pop after both
 * kinds is left to `no-repop`, which is not charged for it if `range` has failed already.
 */
function judgeSlips(
  { turns, control }: SlippedGame,
  judged: Slip,
  paysOut?: (before: View, after: View) => boolean,
): Verdict {
  // A program that draws amounts as it goes may spend a draw on a slip, and pay differently after.
  const sameDice = !control.pops.some(({ view }) => view.draws);
  let settled = control.opening;
  const latest = new Map<Slip, number>();
  let [popped, refused] = [0, 0];
  for (const { number, slip, after } of turns) {
    const [previous, next] = [control.pops[popped - 1], control.pops[popped]];
    if (previous?.last || popped === BALLOONS.length || !(slip || next)) break;
    if (slip) latest.set(slip, number);
    const fault = slip
      ? faultAtSlip(settled, after, previous)
      : next && faultAtPop(next, after, sameDice);
    const isMixed = !slip && latest.size > 1;
    const charged = isMixed ? "no-repop" : (slip ?? judged);
    const blamed = latest.get(judged);
    if (fault && charged === judged && blamed !== undefined) {
      const cause = isMixed || judged === "range" ? CAUSE.slip : undefined;
      return slipFailure(judged, blamed, fault, after, cause);
    }
    if (fault) break;
    // A spare slot of the array pops for $0, which shows in nothing but the message.
    if (slip === judged && paysOut?.(settled, after)) {
      return slipFailure(
        judged,
        number,
        "the program should ask again, but it announced a prize",
        after,
      );
    }
    if (slip === judged) refused++;
    if (!slip) [settled, popped] = [after, popped + 1];
  }
  if (refused > 0) return pass();
  return broke(control.transcript) ?? discard("The game never got far enough to try this.");
}

/** Numbers that are no balloon. */
export function range(version: 2 | 3, points: number): BehaviourCheck {
  return {
    id: "range",
    rule: "A number outside 1 to 20 is asked for again, and changes nothing",
    points,
    hint: "Is the number tested at both ends before it is used, and again after every new try?",
    play: atTable(version, async ({ obstacles, habits, games }, { forAll }) => {
      const refused = obstacles.find(({ transcript }) => habits.shift === 0 && !broke(transcript));
      if (refused) return refusedEnd(refused);
      const paysOut = payoutTest(games);
      return forAll(slippedGames[version].range, (game) => judgeSlips(game, "range", paysOut));
    }),
  };
}

/** Balloons that are gone. */
export function noRepop(version: 2 | 3, points: number): BehaviourCheck {
  return {
    id: "no-repop",
    rule: "A balloon that is already popped is asked for again, and changes nothing",
    points,
    hint: "Where is a balloon marked as popped, and is that mark looked at after every new try?",
    play: atTable(version, (_, { forAll }) =>
      forAll(slippedGames[version]["no-repop"], (game) => judgeSlips(game, "no-repop")),
    ),
  };
}

import { type BehaviourCheck, discard, fail, pass, skip, type Verdict } from "@funfair/engine";
import { SPOKEN, type Version } from "../facts";
import { atTable, popsNothing } from "../play/table";
import { games } from "../play/trials";
import type { Game, Pop } from "../read/game";
import { CAUSE, decisive } from "./causes";
import { totalsFound } from "./totals-shown";

/** What the money should have done, if it did something else. */
function moneyShould(
  { prize, amount, before, after, due }: Pop,
  version: Version,
): string | undefined {
  if (prize === "money" && amount === undefined && version === 3) {
    return after.money > before.money ? undefined : `rise from $${before.money}`;
  }
  if (after.money === due.money) return undefined;
  return due.money === before.money
    ? `stay at $${due.money}`
    : `go from $${before.money} to $${due.money}`;
}

function judgePop(pop: Pop, version: Version): Verdict {
  const { balloon, view, prize, amount, after, due } = pop;
  if (!prize || prize === "frog") return discard();
  const held = `Balloon ${balloon} held ${amount === undefined ? SPOKEN[prize] : `$${amount}`}`;
  const should = moneyShould(pop, version);
  if (should) {
    const message = `${held}, so the money should ${should}, but it is shown as $${after.money}.`;
    return fail(message, { transcript: view.transcript(), kind: "money", cause: CAUSE.money });
  }
  if (after.perunas !== due.perunas) {
    const message = `${held}, so the Peruna count should be ${due.perunas}, but it is ${after.perunas}.`;
    return fail(message, { transcript: view.transcript(), kind: "perunas", cause: CAUSE.perunas });
  }
  return view.money.length > 0 || view.perunas.length > 0 ? pass() : discard();
}

function judgeGame({ opening, pops }: Game, version: Version): Verdict {
  const isOff = (shown: number[]): boolean => shown.length > 0 && !shown.includes(0);
  if (isOff(opening.money) || isOff(opening.perunas)) {
    const message = "Nothing has been popped yet, so the money and the Peruna count should be 0.";
    return fail(message, { transcript: opening.transcript(), kind: "start", cause: CAUSE.perunas });
  }
  const turns = pops.filter(({ last }) => !last);
  return decisive(turns.map((pop) => judgePop(pop, version))) ?? discard();
}

/** The running totals. */
export function totals(version: Version, points: number): BehaviourCheck {
  return {
    id: "totals",
    rule: "The money and the Peruna count follow the pops",
    points,
    hint: "Which line changes each total, and does it run before the totals are shown?",
    play: atTable(version, async (table, { forAll }) => {
      if (popsNothing(table.games)) return skip("pop");
      const { opening, pops } = table.example;
      const verdict = await forAll(games[version], (game) => judgeGame(game, version));
      const found = totalsFound(table, pops[0]?.view ?? opening);
      if (verdict.status === "fail" || found.status === "pass") return verdict;
      // A missing total is charged to `board`, and the other one has just been judged.
      const { money, perunas } = table.habits.totals;
      const isHalfShown = found.status === "fail" && (money || perunas);
      return isHalfShown && verdict.status === "pass" ? verdict : found;
    }),
  };
}

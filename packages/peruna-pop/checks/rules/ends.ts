import { type BehaviourCheck, broke, discard, fail, pass, type Verdict } from "@funfair/engine";
import { BALLOONS, count, LAST_PERUNA, nth } from "../facts";
import { dealsFor, holding } from "../play/deals";
import { atTable } from "../play/table";
import { games } from "../play/trials";
import type { Game, Pop } from "../read/game";
import { CAUSE } from "./causes";

/** The earlier check's fault, if the program's own count had already gone astray. */
function earlierFault(pops: readonly Pop[]): string | undefined {
  if (nth(pops, 0).before.perunas !== 0) return CAUSE.perunas;
  const blamed = pops.find(
    ({ after, due, last, prize }) => after.perunas !== due.perunas || (last && prize === "frog"),
  );
  return blamed && (blamed.prize === "frog" ? CAUSE.frog : CAUSE.perunas);
}

/** The winnings are what the last turn left, in whatever words. */
function judgeWinnings({ view, before, cell }: Pop, pops: readonly Pop[]): Verdict {
  if (before.money > 0 && view.figures.all.includes(before.money)) return pass();
  // Nothing won may be said without a number, and a total that went astray is not known.
  const isUnsure = ({ prize, amount, after, due, last }: Pop): boolean =>
    !last && (after.money !== due.money || (prize === "money" && amount === undefined));
  if (before.money === 0 || pops.some(isUnsure)) return discard();
  return fail(`The game ended with $${before.money} won, but it does not show that amount.`, {
    transcript: view.transcript(),
    kind: "winnings",
    // The closing screen may hide a frog that ended the game.
    cause: cell ? undefined : CAUSE.frog,
    hint: "What does the player see once the loop is over?",
  });
}

function judgeEnd({ pops }: Game): Verdict {
  for (const [turn, pop] of pops.entries()) {
    const soFar = pops.slice(0, turn + 1);
    const found = count(soFar, ({ prize }) => prize === "peruna");
    const wrongly = (message: string, kind: string): Verdict =>
      fail(message, {
        transcript: pop.view.transcript(),
        kind,
        cause: earlierFault(soFar) ?? (kind === "early" ? CAUSE.frog : undefined),
      });
    const crash = pop.last && broke(pop.view.transcript());
    if (crash) return crash;
    if (found === LAST_PERUNA) {
      if (pop.last) return judgeWinnings(pop, soFar);
      return wrongly("That was the fourth Peruna, but the game went on.", "late");
    }
    // A tossed deal may hold too few Perunas to end the game.
    if (pop.last && soFar.length < BALLOONS.length) {
      return wrongly("The game ended before the fourth Peruna was found.", "early");
    }
    if (!pop.prize) break;
  }
  return discard("No game reached a fourth Peruna with money to show.");
}

/** The end of version 3. */
export function ends(points: number): BehaviourCheck {
  return {
    id: "ends",
    rule: "The game ends at the fourth Peruna, no sooner or later, and shows the winnings",
    points,
    hint: "For which Peruna counts is the condition of your main loop true?",
    play: atTable(3, async (table, context) => {
      const verdict = await context.forAll(games[3], judgeEnd);
      if (verdict.status !== "pass") return verdict;
      // Chance seldom gives the longest game, in which the Perunas come last.
      const deal = nth(await dealsFor(context, 3), 0);
      const order = [...holding(deal, "money"), ...holding(deal, "peruna")];
      const game = await table.play(deal.index, [...holding(deal, "frog"), ...order]);
      // A faulty frog is another check's business, so the ending is then judged without it.
      const isSpoilt = game.pops.some(
        ({ balloon, last, before, after }) =>
          deal.prizes.get(balloon) === "frog" && (last || after.perunas !== before.perunas),
      );
      const longest = judgeEnd(isSpoilt ? await table.play(deal.index, order) : game);
      return longest.status === "fail" ? longest : verdict;
    }),
  };
}

import { type BehaviourCheck, broke, discard, fail, pass, type Verdict } from "@funfair/engine";
import { FIXED_AMOUNT, nth, SPOKEN, type Version } from "../facts";
import { atTable, popsNothing, type Table } from "../play/table";
import { games } from "../play/trials";
import type { Game, Habits } from "../read/game";
import { isSymbol } from "../read/tokens";
import { CAUSE } from "./causes";

/** The failure for a program that will not pop the first or the last balloon. */
export function refusedEnd({ pops, transcript }: Game): Verdict {
  const message = `There is a balloon ${pops[0]?.balloon}, but typing its number does not pop it.`;
  return fail(message, { transcript, hint: "Check both ends of your comparison." });
}

/** Faults that the player has already met, and steps round. */
function knownFault({ habits, games, example, obstacles }: Table): Verdict | undefined {
  const { shift, layout, version } = habits;
  const first = nth(example.pops, 0);
  // A board numbered from 0 pops the balloon that it says it does.
  if (shift !== 0 && layout?.firstLabel !== 0) {
    const plainest = games.find(
      ({ opening, pops: [pop] }) =>
        pop && opening.board?.[pop.balloon - shift - 1]?.kind !== pop.prize,
    );
    const { balloon, view } = plainest?.pops[0] ?? first;
    return fail(`Typing ${balloon - shift} popped balloon ${balloon}.`, {
      transcript: view.transcript(),
      hint: "The player counts from 1, and an array counts from 0.",
    });
  }
  if (popsNothing(games)) {
    const transcript = first.view.transcript();
    const message = `Popping balloon ${first.balloon} changed neither the board nor the totals.`;
    return broke(transcript) ?? fail(message, { transcript });
  }
  for (const game of shift === 0 ? obstacles : []) {
    const verdict = broke(game.transcript) ?? (version === 1 ? refusedEnd(game) : undefined);
    if (verdict) return verdict;
  }
  return undefined;
}

function judgeGame({ opening, pops, transcript }: Game, habits: Habits): Verdict {
  const { version, wrongSymbols } = habits;
  for (const { balloon, view, cell, prize, amount } of pops) {
    // Symbols that are wrong throughout are the board's fault.
    const shown = wrongSymbols ? undefined : opening.board?.[balloon - 1];
    if (shown && isSymbol(shown) && cell?.kind === shown.kind && prize && prize !== shown.kind) {
      const message = `The board shows balloon ${balloon} as ${shown.text}, but popping it gave ${SPOKEN[prize]}.`;
      return fail(message, { transcript: view.transcript(), kind: "prize", cause: CAUSE.moved });
    }
    if (version < 3 && amount !== undefined && amount !== FIXED_AMOUNT) {
      const message = `Money is $${FIXED_AMOUNT} in this version, but balloon ${balloon} gave $${amount}.`;
      const hint = "What does a money balloon hold, and how much does pop add?";
      return fail(message, {
        transcript: view.transcript(),
        kind: "amount",
        hint,
        cause: CAUSE.money,
      });
    }
  }
  // What a number meant for a balloon does once the game is over is not the pop's doing.
  const crash = broke(pops.at(-1)?.view.transcript() ?? transcript);
  return crash ?? (pops.some(({ prize }) => prize) ? pass() : discard());
}

/** What a pop does. */
export function pop(version: Version, points: number): BehaviourCheck {
  return {
    id: "pop",
    rule: `A pop reveals the chosen balloon${version < 3 ? `, and money is $${FIXED_AMOUNT}` : ""}`,
    points,
    hint: "Follow the number that the player types, from selectBalloon through pop to the array.",
    play: atTable(
      version,
      async (table, { forAll }) =>
        knownFault(table) ?? forAll(games[version], (game) => judgeGame(game, table.habits)),
    ),
  };
}

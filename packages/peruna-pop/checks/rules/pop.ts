import { looksLikeNewGame, nth } from "@funfair/checks";
import { broke, counted, discard, fail, pass, review, type Verdict } from "@funfair/engine";
import { isSymbol } from "../board/tokens";
import { BALLOONS, CAUSE, FIXED_AMOUNT, LAST_PERUNA, SPOKEN } from "../facts";
import { dealsOf } from "../play/deals";
import { type Judge, type Learned, popsNothing } from "../play/learned";
import { games } from "../play/trials";
import { turnsIn } from "../read/format";
import type { Game, Pop } from "../read/game";

/** The failure for a program that will not pop the first or the last balloon. */
export function refusedEnd({ pops, transcript }: Game): Verdict {
  const message = `There is a balloon ${pops[0]?.balloon}, but typing its number does not pop it.`;
  return fail(message, { transcript: transcript(), hint: "Check both ends of your comparison." });
}

/** Faults that the player has already met, and steps round. */
function knownFault(program: Learned): Verdict | undefined {
  const { shift, layout, version, games, example, obstacles } = program;
  const first = nth(example.pops, 0);
  // A board numbered from 0 pops the balloon that it says it does.
  if (shift !== 0 && layout?.firstLabel !== 0) {
    const differs = ({ opening, pops: [pop] }: Game): boolean =>
      pop !== undefined && opening.board?.[pop.balloon - shift - 1]?.kind !== pop.prize;
    const { balloon, view } = games.find(differs)?.pops[0] ?? first;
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
  return (shift === 0 ? obstacles : [])
    .map((game) => broke(game.transcript()) ?? (version === 1 ? refusedEnd(game) : undefined))
    .find(Boolean);
}

/**
 * Version 2 stops at the last balloon, or always at one Peruna. A later one than the fourth costs
 * the player nothing that the handout promises. A miscount is charged to `totals`.
 */
function wrongStop(played: Game[]): Verdict | undefined {
  const miscounts = ({ prize, after, due }: Pop) => !prize || after.perunas !== due.perunas;
  if (played.some(({ opening }) => opening.perunas) || turnsIn(played).some(miscounts)) return;
  const short = played.filter(({ pops }) => pops.at(-1)?.last && pops.length < BALLOONS.length);
  const found = ({ pops }: Game): number => nth(pops, -1).before.perunas + 1;
  const isSteady = new Set(short.map(found)).size === 1;
  const game = short.find((it) => (isSteady ? found(it) < LAST_PERUNA : found(it) !== LAST_PERUNA));
  if (!game) return;
  const message = `The game ended after ${counted(game.pops.length, "pop")}, which is neither at the fourth Peruna nor at the last balloon.`;
  const evidence = { transcript: game.transcript(), hint: "What ends your main loop?" };
  if (evidence.transcript.ending.kind === "finished") return fail(message, evidence);
  return looksLikeNewGame(nth(game.pops, -1).view.text) ? review(message, evidence) : undefined;
}

function judgeGame(game: Game, { version, wrongSymbols }: Learned): Verdict {
  for (const { balloon, view, cell, prize, amount } of game.pops) {
    const { transcript } = view;
    // Symbols that are wrong throughout are the board's fault.
    const shown = wrongSymbols ? undefined : game.opening.board?.[balloon - 1];
    if (shown && isSymbol(shown) && cell?.kind === shown.kind && prize && prize !== shown.kind) {
      const message = `The board shows balloon ${balloon} as ${shown.text}, but popping it gave ${SPOKEN[prize]}.`;
      return fail(message, { transcript: transcript(), kind: "prize", cause: CAUSE.moved });
    }
    if (version < 3 && amount !== undefined && amount !== FIXED_AMOUNT) {
      const message = `Money is $${FIXED_AMOUNT} in this version, but balloon ${balloon} gave $${amount}.`;
      const hint = "What does a money balloon hold, and how much does pop add?";
      return fail(message, { transcript: transcript(), kind: "amount", hint, cause: CAUSE.money });
    }
  }
  return broke(game.transcript()) ?? (game.pops.some(({ prize }) => prize) ? pass() : discard());
}

/** What a pop does. */
export const pop: Judge = async (program, { forAll, once }) => {
  const verdict =
    knownFault(program) ?? (await forAll(games[program.version], (it) => judgeGame(it, program)));
  if (program.version !== 2 || verdict.status !== "pass") return verdict;
  return wrongStop((await once(dealsOf[2])).deals.map((deal) => deal.games[0])) ?? verdict;
};

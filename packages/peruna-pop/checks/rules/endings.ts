import { count, nth } from "@funfair/checks";
import { broke, counted, discard, fail, pass, type Trial, type Verdict } from "@funfair/engine";
import { BALLOONS, CAUSE, LAST_PERUNA } from "../facts";
import { dealsOf, holding } from "../play/deals";
import type { Judge } from "../play/learned";
import { games, type Play } from "../play/trials";
import type { Game, Pop } from "../read/game";

const longGames: Trial<Play, Game> = {
  ...games[1],
  name: "long-games",
  // The second is long enough to outlast a loop that counts to 100.
  examples: [1, 6].map((rounds, deal) => ({ deal, numbers: Array(rounds).fill(BALLOONS).flat() })),
  runs: 2,
};

function goesOn({ opening, pops, transcript: run }: Game): Verdict {
  if ((pops.at(-1)?.view ?? opening).asks !== "no") return pass();
  // Popping twice is not judged, so only a plain end that comes well after it counts.
  const [repeats, transcript] = [pops.length - new Set(pops.map((it) => it.balloon)).size, run()];
  const isPlainEnd = transcript.ending.kind === "finished" || transcript.ending.leftOpen;
  if (repeats === 1 || (repeats > 1 && !isPlainEnd)) return pass();
  const message = `The game ended after ${counted(pops.length, "pop")}, but version 1 goes on for ever.`;
  return broke(transcript) ?? fail(message, { transcript });
}

/** Version 1 never stops. */
export const endless: Judge = (_, { forAll }) => forAll(longGames, goesOn);

/** The earlier check's fault, if the program's own count had already gone astray. */
function earlierFault(pops: Pop[]): string | undefined {
  if (nth(pops, 0).before.perunas !== 0) return CAUSE.perunas;
  const blamed = pops.find(
    ({ after, due, last, prize }) => after.perunas !== due.perunas || (last && prize === "frog"),
  );
  return blamed && (blamed.prize === "frog" ? CAUSE.frog : CAUSE.perunas);
}

/** The winnings are what the last turn left, in whatever words. */
function judgeWinnings(pops: Pop[]): Verdict {
  const { view, before, cell } = nth(pops, -1);
  if (view.transcript().ending.leftOpen) {
    return fail("The game is over, but the program never ends.", {
      transcript: view.transcript(),
      kind: "left open",
      hint: "Call close() on the readline interface once the game is over.",
    });
  }
  if (before.money > 0 && view.counts.all.includes(before.money)) return pass();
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
  for (const [turn, { view, last, prize }] of pops.entries()) {
    const soFar = pops.slice(0, turn + 1);
    const wrongly = (message: string, kind: string, cause?: string): Verdict =>
      fail(message, { transcript: view.transcript(), kind, cause: earlierFault(soFar) ?? cause });
    const crash = last && broke(view.transcript());
    if (crash) return crash;
    if (count(soFar, (pop) => pop.prize === "peruna") === LAST_PERUNA) {
      if (last) return judgeWinnings(soFar);
      return wrongly("That was the fourth Peruna, but the game went on.", "late");
    }
    // A tossed deal may hold too few Perunas to end the game.
    if (last && soFar.length < BALLOONS.length) {
      return wrongly("The game ended before the fourth Peruna was found.", "early", CAUSE.frog);
    }
    if (!prize) break;
  }
  return discard("No game reached a fourth Peruna with money to show.");
}

/** The end of version 3. */
export const ends: Judge = async ({ play }, { forAll, once }) => {
  const verdict = await forAll(games[3], judgeEnd);
  if (verdict.status === "fail") return verdict;
  // Chance seldom gives the longest game. It leaves out the frog, whose faults then excuse nothing.
  const { first } = await once(dealsOf[3]);
  const order = [...holding(first, "money"), ...holding(first, "peruna")];
  const { cause, ...longest } = judgeEnd(await play(first.index, order));
  if (longest.status !== "fail") return verdict;
  return cause === CAUSE.frog ? longest : { ...longest, cause };
};

import { type BehaviourCheck, broke, fail, pass, type Trial, type Verdict } from "@funfair/engine";
import { BALLOONS, nth } from "../facts";
import { type Sitting, sit } from "../play/player";
import { atTable, tableFor } from "../play/table";
import { games, type Play } from "../play/trials";

/** Long enough to outlast a loop that counts to 100. */
const MARATHON: number[] = Array.from({ length: 6 }, () => BALLOONS).flat();

interface LongGame extends Sitting {
  /** The turn on which a balloon was first popped again; 0 if none was. */
  repeatsAt: number;
}

const longGames: Trial<Play, LongGame> = {
  name: "long-games",
  cases: games[1].cases,
  examples: [
    { deal: 0, numbers: [...BALLOONS] },
    { deal: 1, numbers: MARATHON },
  ],
  runs: 2,
  async play(context, { deal, numbers }) {
    const { reachable, habits } = await tableFor(context, 1);
    const typed = numbers
      .filter((each) => reachable.includes(each))
      .map((each) => each - habits.shift);
    const repeatsAt = 1 + typed.findIndex((number, turn) => typed.indexOf(number) < turn);
    return { ...(await sit(context, context.seed("deal", deal), typed)), repeatsAt };
  },
};

function goesOn({ transcript, screens, repeatsAt }: LongGame): Verdict {
  const turns = screens.length - 1;
  if (nth(screens, turns).asks !== "no") return pass();
  // Popping twice is not judged, so only a plain end that comes well after it counts.
  const repeated = repeatsAt > 0 && turns >= repeatsAt;
  if (repeated && (turns === repeatsAt || transcript.ending.kind !== "finished")) return pass();
  const pops = turns === 1 ? "1 pop" : `${turns} pops`;
  const message = `The game ended after ${pops}, but version 1 goes on for ever.`;
  return broke(transcript) ?? fail(message, { transcript });
}

/** Version 1 never stops. */
export function endless(points: number): BehaviourCheck {
  return {
    id: "endless",
    rule: "The game does not end by itself",
    points,
    hint: "What can make the condition of your main loop false?",
    play: atTable(1, (_, { forAll }) => forAll(longGames, goesOn)),
  };
}

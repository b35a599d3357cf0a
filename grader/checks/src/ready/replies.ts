import {
  broke,
  type Context,
  discard,
  fail,
  pass,
  type Transcript,
  type Trial,
  type Verdict,
} from "@funfair/engine";
import fc from "fast-check";
import type { Games, PlayedGame } from "../conversation/games";
import { looksLikeReplay } from "../conversation/replay";

/** Words to say after games: some that mean yes, and then perhaps one that means no. */
interface Replies {
  yeses: string[];
  no: string | null;
}

const YES = ["y", "Y", "yes", "Yes", "YES", "yeah", "Yawn"];
const NO = ["n", "N", "no", "No", "NO", "nope", "Nay"];

function wordStartingWith(letter: string, usual: readonly string[]): fc.Arbitrary<string> {
  const invented = fc
    .tuple(fc.constantFrom(letter, letter.toUpperCase()), fc.stringMatching(/^[aenosy]{0,3}$/))
    .map((parts) => parts.join(""));
  return fc.oneof(fc.constantFrom(...usual), invented);
}

const REPLIES: Omit<Trial<Replies, Games>, "play"> = {
  name: "replies",
  cases: fc.record({
    yeses: fc.array(wordStartingWith("y", YES), { maxLength: 3 }),
    no: fc.option(wordStartingWith("n", NO)),
  }),
  examples: [
    ...YES.map((word) => ({ yeses: [word], no: null })),
    ...NO.map((no) => ({ yeses: [], no })),
    { yeses: ["y"], no: "n" },
    { yeses: ["y", "Yes", "y"], no: "No" },
  ],
  runs: 6,
};

/**
 * A question followed a game that was played to its end.
 *
 * @example
 * ```ts
 * const transcript = await program.run({ lines: ["2"] });
 * asksToPlayAgain({ next: "ended", closing: "Total: 7" }, transcript).status; // => "fail"
 * ```
 */
export function asksToPlayAgain({ next, closing }: PlayedGame, transcript: Transcript): Verdict {
  if (next === "asked") return pass();
  const unheard = next === "ended" && looksLikeReplay(closing);
  const message = unheard
    ? "The program asked whether to play again, but ended without waiting for the answer."
    : "The game is over, so the program should ask whether to play again.";
  const hint = unheard
    ? "Where is the answer read? A read may be used up by what the read before it left of its line."
    : "Which loop takes the program from one game to the next?";
  return broke(transcript) ?? fail(message, { transcript, hint, kind: "not asked" });
}

function obeysReplies({ games, transcript }: Games, { yeses, no }: Replies): Verdict {
  for (const [index, game] of games.entries()) {
    const yes = yeses[index];
    // A later game that goes wrong is another check's matter.
    if (game.outcome !== "completed") {
      return index > 0 ? pass() : (broke(transcript) ?? discard());
    }
    if (game.next !== "asked") return asksToPlayAgain(game, transcript);
    if (yes !== undefined && !games[index + 1]?.begun) {
      const message = `"${yes}" starts with ${yes[0]}, so a new game should begin.`;
      const hint =
        yes === "y" ? "Follow the program on from the question. What stops it?" : undefined;
      return broke(transcript) ?? fail(message, { transcript, kind: "yes", hint });
    }
  }
  if (no === null || transcript.ending.kind === "finished") return pass();
  const message = `"${no}" starts with ${no[0]}, so the program should end, but it still wanted input.`;
  return broke(transcript) ?? fail(message, { transcript, kind: "no" });
}

/**
 * After each game the program asks, and goes by the first letter of the reply: `y` or `Y` plays
 * again, and `n` or `N` ends it. `play` plays `count` short games, and gives a reply after each.
 *
 * @example
 * ```ts
 * const verdict = await goesByFirstLetter(context, async () => ({
 *   transcript: await program.run({ lines: ["2"] }),
 *   games: [{ outcome: "completed", next: "ended", closing: "" }],
 * }));
 * verdict.message; // => "The game is over, so the program should ask whether to play again."
 * ```
 */
export function goesByFirstLetter(
  { forAll }: Context,
  play: (count: number, replies: string[]) => Promise<Games>,
): Promise<Verdict> {
  const trial: Trial<Replies, Games> = {
    ...REPLIES,
    play: (_, { yeses, no }) => play(yeses.length + 1, no === null ? yeses : [...yeses, no]),
  };
  return forAll(trial, obeysReplies);
}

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
import { nth } from "../lists";

/** What the rule for the play-again question needs to know of a game. */
export type GameEnd = Pick<PlayedGame, "begun" | "outcome" | "next" | "closing">;

/** The cause of a failure that leaves a later game unplayed. */
export const NO_SECOND_GAME = "no second game";

/** Words to say after games: some that mean yes, and then perhaps one that means no. */
interface Replies {
  yeses: string[];
  no: string | null;
}

/** The words that a handout allows at the play-again question. */
export interface ReplyWords {
  /** Those that must start another game. */
  yes: readonly string[];
  /** Those that must end the program. */
  no: readonly string[];
}

const USUAL: ReplyWords = {
  yes: ["y", "Y", "yes", "Yes", "YES", "yeah", "Yawn"],
  no: ["n", "N", "no", "No", "NO", "nope", "Nay"],
};

function wordStartingWith(letter: string, usual: readonly string[]): fc.Arbitrary<string> {
  const invented = fc
    .tuple(fc.constantFrom(letter, letter.toUpperCase()), fc.stringMatching(/^[aenosy]{0,3}$/))
    .map((parts) => parts.join(""));
  return fc.oneof(fc.constantFrom(...usual), invented);
}

function repliesOf(words?: ReplyWords): Omit<Trial<Replies, unknown>, "play"> {
  const { yes, no } = words ?? USUAL;
  const anyOf = (letter: string, listed: readonly string[]): fc.Arbitrary<string> =>
    words ? fc.constantFrom(...listed) : wordStartingWith(letter, listed);
  const [plainYes, plainNo] = [nth(yes, 0), nth(no, 0)];
  return {
    name: "replies",
    cases: fc.record({
      yeses: fc.array(anyOf("y", yes), { maxLength: 3 }),
      no: fc.option(anyOf("n", no)),
    }),
    examples: [
      ...yes.map((word) => ({ yeses: [word], no: null })),
      ...no.map((word) => ({ yeses: [], no: word })),
      { yeses: [plainYes], no: plainNo },
      { yeses: [plainYes, yes[3] ?? plainYes, plainYes], no: no[3] ?? plainNo },
    ],
    runs: words ? 2 : 6,
  };
}

/**
 * A question followed a game that was played to its end.
 *
 * @example
 * ```ts
 * const transcript = await program.run({ lines: ["2"] });
 * asksToPlayAgain({ next: "ended", closing: "Total: 7" }, transcript).status; // => "fail"
 * ```
 */
export function asksToPlayAgain({ next, closing }: GameEnd, transcript: Transcript): Verdict {
  if (next === "asked") return pass();
  const unheard = next === "ended" && looksLikeReplay(closing);
  const message = unheard
    ? "The program asked whether to play again, but ended without waiting for the answer."
    : "The game is over, so the program should ask whether to play again.";
  const hint = unheard
    ? "Where is the answer read? A read may be used up by what the read before it left of its line."
    : "Which loop takes the program from one game to the next?";
  return (
    broke(transcript) ??
    fail(message, { transcript, hint, kind: "not asked", cause: NO_SECOND_GAME })
  );
}

function judge(
  { games, transcript }: Games<GameEnd>,
  replies: Replies,
  byLetter: boolean,
): Verdict {
  const { yeses, no } = replies;
  const reason = (word: string, meaning: string): string =>
    `"${word}" ${byLetter ? `starts with ${word[0]}` : `means ${meaning}`}`;
  for (const [index, game] of games.entries()) {
    const yes = yeses[index];
    // A later game that goes wrong is another check's matter.
    if (game.outcome !== "completed") {
      return index > 0 ? pass() : (broke(transcript) ?? discard());
    }
    if (game.next !== "asked") return asksToPlayAgain(game, transcript);
    if (yes !== undefined && !games[index + 1]?.begun) {
      const message = `${reason(yes, "yes")}, so a new game should begin.`;
      const hint =
        yes === "y" ? "Follow the program on from the question. What stops it?" : undefined;
      return (
        broke(transcript) ?? fail(message, { transcript, kind: "yes", hint, cause: NO_SECOND_GAME })
      );
    }
  }
  if (no === null || transcript.ending.kind === "finished") return pass();
  const message = `${reason(no, "no")}, so the program should end, but it still wanted input.`;
  return broke(transcript) ?? fail(message, { transcript, kind: "no" });
}

/**
 * After each game the program asks, and each reply does what it should. `play` plays `count` short
 * games, and gives a reply after each. Without `words`, the first letter decides: `y` or `Y` plays
 * again, and `n` or `N` ends the program. For a conversation, {@link playsAgain} does the playing.
 *
 * @example
 * ```ts
 * const verdict = await obeysReplies(context, async () => ({
 *   transcript: await program.run({ lines: ["2"] }),
 *   games: [{ outcome: "completed", next: "ended", closing: "" }],
 * }));
 * verdict.message; // => "The game is over, so the program should ask whether to play again."
 * ```
 */
export function obeysReplies(
  { forAll }: Context,
  play: (count: number, replies: string[]) => Promise<Games<GameEnd>>,
  words?: ReplyWords,
): Promise<Verdict> {
  const playCase = (_: Context, { yeses, no }: Replies) =>
    play(yeses.length + 1, no === null ? yeses : [...yeses, no]);
  return forAll({ ...repliesOf(words), play: playCase }, (seen, replies) =>
    judge(seen, replies, !words),
  );
}

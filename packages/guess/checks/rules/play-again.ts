import { asksToPlayAgain, obeysReplies } from "@funfair/checks";
import { type Context, discard, skip, type Verdict } from "@funfair/engine";
import type { Learned } from "../learning/learn";
import { play } from "../player";
import { oneGame } from "../trials";

/** Each reply does what its first letter says, and the question comes however a game was won. */
export async function offersAnotherGame(context: Context, learned: Learned): Promise<Verdict> {
  if (!learned.correct) return skip("answers");
  const obeys = await obeysReplies(context, (length, replies) =>
    play(learned, { secrets: Array.from({ length }), replies }),
  );
  if (obeys.status !== "pass") return obeys;
  // A guess that follows "correct" is a matter for "answers".
  const asks = await context.forAll(oneGame, ({ games: [game], transcript }) =>
    game?.outcome === "completed" && game.next !== "played on"
      ? asksToPlayAgain(game, transcript)
      : discard(),
  );
  return asks.status === "fail" ? asks : obeys;
}

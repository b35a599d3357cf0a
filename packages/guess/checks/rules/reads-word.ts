import {
  type Context,
  fail,
  pass,
  review,
  type Source,
  skip,
  textsOf,
  type Verdict,
} from "@funfair/engine";
import { type Habits, learnHabits } from "../learning/habits";
import { OFFERS_ANOTHER_GAME } from "../reading/wording";
import { playSteadily } from "../trials";
import { ifPlayable } from "./answers";
import { readsAmong } from "./call-graph";
import { hasQuestion } from "./play-again";

/** The verdict that the source alone gives; a skip when it mixes `next()` with other reads. */
export function readsOnlyWords(source: Source): Verdict {
  const reads = readsAmong(source.files.flatMap(({ calls }) => calls));
  if (!reads.some(({ name }) => name === "next")) {
    return fail("The program never calls next().", { place: reads.at(-1) });
  }
  return reads.every(({ name }) => name === "next") ? pass() : skip("builds");
}

/** Where reads are mixed, an empty line tells them apart: only `next()` passes over it in silence. */
async function skipsEmptyLine(context: Context, { correct }: Habits): Promise<Verdict> {
  if (!correct) return skip("answers");
  const { games, transcript } = await playSteadily(context, {
    secrets: [undefined],
    replies: [""],
  });
  const [game] = games;
  if (game?.outcome !== "found") return review("No game could be finished.", { transcript });
  if (game.next !== "asked") {
    if (!OFFERS_ANOTHER_GAME.test(game.closing)) return skip("play-again");
    return fail("The program did not wait for the answer, as next() would have.", { transcript });
  }
  if (transcript.ending.kind === "waiting" && textsOf(transcript).at(-1) === "") return pass();
  return fail("The program took an empty line for the answer, where next() waits for a word.", {
    transcript,
  });
}

/** Whether the program plays one game and ends, with no question that `next()` could answer. */
async function neverAsks(context: Context): Promise<boolean> {
  const habits = await context.once(learnHabits);
  if (!habits.correct || hasQuestion(context.source, habits)) return false;
  const { games, transcript } = await playSteadily(context, { secrets: [undefined] });
  return games[0]?.outcome === "found" && transcript.ending.kind === "finished";
}

/** The play-again answer is read with `next()`. */
export async function readsReplyAsWord(context: Context): Promise<Verdict> {
  const bySource = readsOnlyWords(context.source);
  if (bySource.status === "pass" && (await neverAsks(context))) return skip("play-again");
  return bySource.status === "skip" ? ifPlayable(skipsEmptyLine)(context) : bySource;
}

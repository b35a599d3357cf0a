import { CallGraph, hasReplayQuestion, looksLikeReplay } from "@funfair/checks";
import type { CallFact, Context, SourceContext, Verdict } from "@funfair/engine";
import { fail, pass, review, skip, textsOf } from "@funfair/engine";
import { type Learned, learn } from "../learning/learn";
import { play } from "../player";
import { ifPlayable } from "./answers";

/** The verdict that the source alone gives; a skip when it mixes `next()` with other reads. */
export function readsOnlyWords({ source, language }: SourceContext): Verdict {
  const { reads, calls } = new CallGraph(source);
  // Python's input and Node's give whole lines, so there is no method to choose. Java has a Scanner.
  const hasScanner = language === "java" || calls.some(({ name }) => name === "Scanner");
  if (!hasScanner && (reads.length > 0 || source.entry.text.includes("stdin"))) return pass();
  if (!hasScanner && !source.entry.text.includes("Scanner"))
    return fail("The program never reads an answer.", {
      hint: "Which line waits for the user to type?",
    });
  const words = reads.filter(({ name }) => name === "next");
  if (words.length === 0) return fail("The program never calls next().", { place: reads.at(-1) });
  // A line may be read whole, and then be given to a Scanner of its own to have its word read.
  const fromText = words.filter(({ effect }) => effect !== "input");
  const split = (read: CallFact): boolean =>
    fromText.some(({ within, receiver }) => within === read.within && receiver !== read.receiver);
  return reads.every((read) => words.includes(read) || split(read)) ? pass() : skip("builds");
}

/** Where reads are mixed, an empty line tells them apart: only `next()` passes over it in silence. */
async function skipsEmptyLine(_: Context, learned: Learned): Promise<Verdict> {
  if (!learned.correct) return skip("answers");
  const { games, transcript } = await play(learned, { secrets: [undefined], replies: [""] });
  const [game] = games;
  if (game?.outcome !== "completed") return review("No game could be finished.", { transcript });
  if (game.next !== "asked") {
    if (!looksLikeReplay(game.closing)) return skip("play-again");
    return fail("The program did not wait for the answer, as next() would have.", { transcript });
  }
  if (transcript.ending.kind === "waiting" && textsOf(transcript).at(-1) === "") return pass();
  const message = "The program took an empty line for the answer, where next() waits for a word.";
  return fail(message, { transcript });
}

/** The play-again answer is read with `next()`. A program with no such question earns nothing. */
export async function readsReplyAsWord(context: Context): Promise<Verdict> {
  const bySource = readsOnlyWords(context);
  if (bySource.status === "skip") return ifPlayable(skipsEmptyLine)(context);
  if (bySource.status === "fail") return bySource;
  const learned = await context.once(learn);
  const neverAsks = learned.correct && !hasReplayQuestion(context.source, learned);
  return neverAsks ? skip("play-again") : bySource;
}

import {
  type Exercise,
  type Source,
  type SourceContext,
  skip,
  type Verdict,
} from "@funfair/engine";
import { ifPlayable, takesHandoutAnswers } from "./checks/rules/answers";
import { followsConstant } from "./checks/rules/constant";
import { wouldStartAfresh } from "./checks/rules/forced-game";
import { startsAfresh } from "./checks/rules/fresh-game";
import { findsNumber, usesHints } from "./checks/rules/guesses";
import { introducesOnce } from "./checks/rules/intro";
import { hasBothMethods } from "./checks/rules/methods";
import { asksAfterGame, obeysReplies } from "./checks/rules/play-again";
import { readsOnlyWords, readsReplyAsWord } from "./checks/rules/reads-word";
import { isCommented, usesBeginnerFeatures } from "./checks/rules/style";
import { oneGame, replies, series } from "./checks/trials";

/** What is missing from a file with a syntax error may only have been lost by the parser. */
function ifParsed(rule: (source: Source) => Verdict): (context: SourceContext) => Verdict {
  return ({ source }) => {
    const verdict = rule(source);
    const lost = verdict.status === "fail" || source.entry.methods.length === 0;
    return lost && source.entry.problems.length > 0 ? skip("builds") : verdict;
  };
}

/** No rule here is statistical: each failure is one dialogue that no correct program can have. */
const guess: Exercise = {
  id: "guess",
  title: "Guess",
  summary: "The computer guesses your number from your hints",
  entry: "Guess",
  checks: [
    {
      id: "intro",
      rule: "An introduction is shown once, before the first game",
      points: 1,
      hint: "What would someone who has never seen this game need to be told first?",
      play: ifPlayable(introducesOnce),
    },
    {
      id: "answers",
      rule: "h means higher, l means lower, and correct ends the game",
      points: 3,
      hint: "A hint describes the user's number, not your guess. Which words do you compare it with?",
      play: takesHandoutAnswers,
    },
    {
      id: "finds-number",
      rule: "It reaches every number from 1 to the maximum",
      points: 3,
      hint: "Follow this game on paper. Is the user's number still within your bounds after each hint?",
      play: ifPlayable(({ forAll }) => forAll(oneGame, findsNumber)),
    },
    {
      id: "uses-hints",
      rule: "It never guesses a number that the range or the hints rule out",
      points: 2,
      hint: "Every hint rules out the guess itself and all on one side of it. Do you remember them all?",
      play: ifPlayable(({ forAll }) => forAll(oneGame, usesHints)),
    },
    {
      id: "play-again",
      rule: "Any word that starts with y or Y plays again; with n or N, it ends",
      points: 3,
      hint: "How much of the word does your comparison look at, and in which letter case?",
      play: ifPlayable(async ({ forAll }, habits) => {
        if (!habits.correct) return skip("answers");
        const obeys = await forAll(replies, (seen, given) => obeysReplies(seen, given, habits));
        if (obeys.status !== "pass") return obeys;
        const asks = await forAll(oneGame, (seen) => asksAfterGame(seen, habits));
        return asks.status === "fail" ? asks : obeys;
      }),
    },
    {
      id: "fresh-game",
      rule: "Each later game starts from the whole range",
      points: 2,
      hint: "Which variables still hold values from the game before?",
      play: ifPlayable(async (context, habits) => {
        if (!habits.follows || !habits.correct) return skip("answers");
        if (!habits.yes) return wouldStartAfresh(context, habits);
        return context.forAll(series, (seen) => startsAfresh(seen, habits));
      }),
    },
    {
      id: "constant",
      rule: "One constant holds the maximum, and the game and texts follow it",
      points: 2,
      hint: "Search your file for 100, and for numbers that you worked out from it.",
      play: ifPlayable(followsConstant),
    },
    {
      id: "methods",
      rule: "One method introduces the game, and another plays a single game",
      points: 1,
      hint: "main should read like a summary: introduce, then play a game for as long as the user likes.",
      read: ifParsed(hasBothMethods),
    },
    {
      id: "reads-word",
      rule: "The play-again answer is read with next()",
      points: 1,
      hint: "Which of the Scanner's methods reads exactly one word?",
      play: readsReplyAsWord,
      readUnbuilt: ifParsed(readsOnlyWords),
    },
    {
      id: "beginner-features",
      rule: "It uses no arrays, collections, lambdas or further classes",
      points: 1,
      hint: "A few plain variables can hold all that a game needs to remember.",
      read: ifParsed(usesBeginnerFeatures),
    },
    {
      id: "comments",
      rule: "There is a comment at the top, and one on each method",
      points: 1,
      hint: "One sentence on what it is for is enough. A leftover TODO does not count.",
      read: ifParsed(isCommented),
    },
  ],
};

export default guess;

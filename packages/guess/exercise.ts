import { ifParsed, style } from "@funfair/checks";
import type { Exercise } from "@funfair/engine";
import { ifPlayable, takesHandoutAnswers } from "./checks/rules/answers";
import { followsMaximum } from "./checks/rules/constant";
import { startsAfresh } from "./checks/rules/fresh-game";
import { findsNumber, forEverySecret, usesHints } from "./checks/rules/guesses";
import { hasIntroduction } from "./checks/rules/intro";
import { hasBothMethods, playsOneGamePerCall } from "./checks/rules/methods";
import { offersAnotherGame } from "./checks/rules/play-again";
import { readsOnlyWords, readsReplyAsWord } from "./checks/rules/reads-word";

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
      play: ({ once }) => once(hasIntroduction),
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
      play: ifPlayable(forEverySecret(findsNumber)),
    },
    {
      id: "uses-hints",
      rule: "It never guesses a number that the range or the hints rule out",
      points: 2,
      hint: "Every hint rules out the guess itself and all on one side of it. Do you remember them all?",
      play: ifPlayable(forEverySecret(usesHints)),
    },
    {
      id: "play-again",
      rule: "Any word that starts with y or Y plays again; with n or N, it ends",
      points: 3,
      hint: "How much of the word does your comparison look at, and in which letter case?",
      play: ifPlayable(offersAnotherGame),
    },
    {
      id: "fresh-game",
      rule: "Each later game starts from the whole range",
      points: 2,
      hint: "Which variables still hold values from the game before?",
      play: ifPlayable(startsAfresh),
    },
    {
      id: "constant",
      rule: "One constant holds the maximum, and the game and texts follow it",
      points: 2,
      hint: "Search your file for 100, and for numbers that you worked out from it.",
      play: ifPlayable(followsMaximum),
    },
    {
      id: "methods",
      rule: "One method introduces the game, and another plays a single game",
      points: 1,
      hint: "main should read like a summary: introduce, then play a game for as long as the user likes.",
      play: playsOneGamePerCall,
      readUnbuilt: ifParsed(hasBothMethods),
    },
    {
      id: "reads-word",
      rule: "The play-again answer is read with next()",
      points: 1,
      hint: "Which of the Scanner's methods reads exactly one word?",
      play: readsReplyAsWord,
      readUnbuilt: ifParsed(readsOnlyWords),
    },
    ...[
      style.avoids({
        id: "beginner-features",
        rule: "It uses no arrays, collections, lambdas or further classes",
        hint: "A few plain variables can hold all that a game needs to remember.",
      }),
      style.comments({
        top: true,
        exempt: ["main"],
        hint: "One sentence on what it is for is enough. A leftover TODO does not count.",
      }),
    ].map((check) => ({ ...check, read: ifParsed(check.read) })),
  ],
};

export default guess;

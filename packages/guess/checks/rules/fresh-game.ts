import { CallGraph, hasReplayQuestion, nth } from "@funfair/checks";
import type { Context, Source, Verdict } from "@funfair/engine";
import { broke, discard, fail, pass, skip, upTo } from "@funfair/engine";
import { firstRuledOut, type Game, isFlawless } from "../game";
import type { Learned } from "../learning/learn";
import { FAR_APART, playSeries, type Series, series } from "../trials";
import { reached, ruledOut } from "./guesses";
import { gameMethods } from "./methods";

/** Beyond this many, the methods that might play a game are not all tried. */
const MOST_CANDIDATES = 3;

function firstGuesses(game: Game | undefined): string {
  return String(game?.guesses.slice(0, 4).map(({ value }) => value));
}

/** A later game goes as well as it would have gone as the first. */
function goesAsFirst({ games, alone, transcript }: Series, { reader }: Learned): Verdict {
  if (games.length < 2) return discard("No second game could be played.");
  const shownAtStart = ({ opening }: Game): number => reader.knownIn(opening).length;
  const usual = Math.max(1, shownAtStart(nth(games, 0)));
  for (const [index, game] of games.entries()) {
    if (index === 0) continue;
    const unanswered = game.begun && game.guesses.length === 0 && !broke(transcript);
    if (unanswered || shownAtStart(game) > usual) {
      return fail(`Game ${index + 1} went on from its first guess without waiting for a hint.`, {
        transcript: upTo(transcript, game.typedAtStart),
        hint: "What did reading the play-again answer leave of its line, and which read gets that?",
        kind: "ran ahead",
      });
    }
    const asFirst = alone[index];
    const lost = game.outcome !== "completed";
    const wrong = firstRuledOut(game);
    let worse = wrong && isFlawless(asFirst) ? ruledOut(wrong, transcript) : undefined;
    if (lost && asFirst?.outcome === "completed") worse = reached(game, transcript);
    if (worse) {
      const message = `Game ${index + 1} went wrong, though it goes well as a first game. ${worse.message}`;
      return worse.status === "fail" ? { ...worse, message } : worse;
    }
    const differs = firstGuesses(game) !== firstGuesses(asFirst);
    if (lost && differs) return discard("No later game could be finished.");
  }
  return pass();
}

/**
 * Judges a program whose question never leads to a second game, by a copy that calls its game twice.
 * The copy can only earn a pass: its second game may lack a reset that the caller would have made.
 */
async function wouldStartAfresh(source: Source, learned: Learned): Promise<Verdict> {
  const graph = new CallGraph(source);
  const calls = gameMethods(graph).flatMap(
    ({ name }) =>
      graph.callsTo(name).find(({ within, again }) => within !== name && again.length > 0) ?? [],
  );
  for (const { name, again } of calls.slice(0, MOST_CANDIDATES)) {
    const program = await learned.prober.program.edited(again);
    let fresh = program !== undefined;
    for (const secrets of FAR_APART) {
      const plan = { secrets, program, replies: ["y"], runsOn: true };
      fresh &&= goesAsFirst(await playSeries(learned, plan), learned).status === "pass";
    }
    if (fresh) return pass(`No second game began, so this was judged by calling ${name} twice.`);
  }
  return skip("play-again");
}

/** Each later game starts from the whole range. */
export async function startsAfresh(context: Context, learned: Learned): Promise<Verdict> {
  const { source, forAll } = context;
  if (!learned.follows || !learned.correct) return skip("answers");
  if (learned.yes !== undefined) return forAll(series, (seen) => goesAsFirst(seen, learned));
  if (!hasReplayQuestion(source, learned)) return skip("play-again");
  return wouldStartAfresh(source, learned);
}

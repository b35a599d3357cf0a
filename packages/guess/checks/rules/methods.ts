import { codeOf } from "@funfair/checks";
import { fail, type MethodFact, pass, type Source, type Verdict } from "@funfair/engine";
import { OFFERS_ANOTHER_GAME } from "../reading/wording";
import { CallGraph } from "./call-graph";

const INTRO_NAME =
  /intro|welcom|instruct|rule|haiku|greet|expla|header|banner|descri|direction|help|about|title/i;
const ARITHMETIC = /[+*/]|-(?!>)|>>|\bnextInt\b/;

function linesOf(method: MethodFact, source: Source, only = (text: string) => text): string[] {
  const text = source.files.find(({ path }) => path === method.file)?.text ?? "";
  return only(text)
    .split("\n")
    .slice(method.line - 1, method.endLine);
}

/** Whether a method can work out a guess. One that only asks until an answer is valid cannot. */
function calculates({ name }: MethodFact, graph: CallGraph, source: Source): boolean {
  const reached = graph.reachedFrom(name);
  return source.files
    .flatMap(({ methods }) => methods.filter((method) => reached.has(method.name)))
    .some((method) => linesOf(method, source, codeOf).some((line) => ARITHMETIC.test(line)));
}

/** The methods beside `main` that are called. */
function usedMethods({ files }: Source, graph: CallGraph): MethodFact[] {
  return files
    .flatMap(({ methods }) => methods)
    .filter(({ name }) => name !== "main" && graph.callsTo(name).length > 0);
}

/** The methods that could play a game from its first guess to its last. */
export function gameMethods(source: Source, graph: CallGraph): MethodFact[] {
  return usedMethods(source, graph).filter(
    (method) => graph.readsRepeatedly(method.name) && calculates(method, graph, source),
  );
}

/** Whether a method is run only once, and holds the play-again question in a loop of its own. */
function playsEveryGame(method: MethodFact, graph: CallGraph, source: Source): boolean {
  const [call, ...more] = graph.callsTo(method.name);
  if (!call || more.length > 0 || call.inLoop || call.within !== "main") return false;
  if (graph.isRecursive("main")) return false;
  const lines = linesOf(method, source);
  return graph.calls.some(
    ({ within, inLoop, effect, line }) =>
      within === method.name &&
      inLoop &&
      effect === "output" &&
      OFFERS_ANOTHER_GAME.test(lines[line - method.line] ?? ""),
  );
}

/** The methods that can run before a game's first guess: not in its loop, and not after it. */
function runBefore(game: string, graph: CallGraph): Set<string> {
  const early = new Set(graph.calls.map(({ within }) => within));
  for (const { name } of graph.calls) early.delete(name);
  for (const caller of early.add("main")) {
    const calls = graph.calls.filter(({ within }) => within === caller);
    const playing = calls.filter(({ name }) => graph.reachedFrom(name).has(game));
    const begins = Math.min(...playing.map(({ line }) => line));
    for (const { name, line, inLoop } of calls) {
      if (line <= begins && !(caller === game && inLoop)) early.add(name);
    }
  }
  return early;
}

function couldIntroduce({ name, parameters }: MethodFact, graph: CallGraph): boolean {
  const prints = graph.madeBy(name).some(({ effect }) => effect === "output");
  if (!graph.reads(name)) return prints || parameters === 0;
  return prints && graph.callsTo(name).some(({ inLoop }) => !inLoop);
}

function isIntroduced(game: MethodFact, used: readonly MethodFact[], graph: CallGraph): boolean {
  const early = runBefore(game.name, graph);
  return used
    .filter((method) => method !== game)
    .some(
      (each) => INTRO_NAME.test(each.name) || (early.has(each.name) && couldIntroduce(each, graph)),
    );
}

/** Beside `main` there is a method that could be the game, and another that could introduce it. */
export function hasBothMethods(source: Source): Verdict {
  const graph = new CallGraph(source);
  const used = usedMethods(source, graph);
  if (used.length === 0) return fail("Everything happens in main: it calls no method of yours.");
  const games = gameMethods(source, graph);
  const [game] = games;
  if (!game) return fail("No method beside main plays a game from its first guess to its last.");
  if (games.every((method) => playsEveryGame(method, graph, source))) {
    return fail(`${game.name} plays all the games, so no method plays just one.`, { place: game });
  }
  const introduced = games.some((each) => isIntroduced(each, used, graph));
  return introduced ? pass() : fail("No method beside main introduces the game.");
}

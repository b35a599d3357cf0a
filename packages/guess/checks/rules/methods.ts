import { CallGraph } from "@funfair/checks";
import type { Context, MethodFact, SourceContext, Verdict } from "@funfair/engine";
import { fail, pass } from "@funfair/engine";
import { learn } from "../learning/learn";
import { hasIntroduction } from "./intro";

const INTRO_NAME =
  /intro|welcom|instruct|rule|haiku|greet|expla|header|banner|descri|direction|help|about|title/i;

/** The methods that could play a whole game: they take answer after answer, and work out numbers. */
export function gameMethods(graph: CallGraph): MethodFact[] {
  return graph.used.filter(
    (method) =>
      (graph.readsRepeatedly(method.name) || graph.isHandedLines(method)) &&
      graph.calculates(method.name),
  );
}

/** Whether another method runs before this game, and could be what prints the introduction. */
function isIntroduced(game: MethodFact, graph: CallGraph): boolean {
  const early = graph.callsBeforeLoop(game.name);
  const printing = early.filter(({ effect }) => effect === "output");
  const mainIntroduces = printing.some(
    ({ within, inLoop }) => ["main", ""].includes(within) && !inLoop,
  );
  return graph.used.some(({ name, parameters }) => {
    if (name === game.name) return false;
    if (INTRO_NAME.test(name) && !graph.readsRepeatedly(name)) return true;
    const [reached, reads] = [graph.reachedFrom(name), graph.readsInput(name)];
    const speaks = printing.some(({ within }) => reached.has(within) && within !== game.name);
    // An introduction that comes before every game is a matter for "intro".
    const atStart = !graph.repeats(name) || !(reads || mainIntroduces);
    // A method that takes nothing may return the introduction for its caller to print.
    const hasText = speaks || (!reads && parameters === 0);
    return hasText && atStart && early.some((call) => call.name === name);
  });
}

/** Beside `main` there is a method that could be the game, and another that could introduce it. */
export function hasBothMethods({ source }: SourceContext): Verdict {
  const graph = new CallGraph(source);
  const games = gameMethods(graph);
  if (!graph.used[0]) return fail("Everything happens in main: it calls no method of yours.");
  if (!games[0]) return fail("No method beside main plays a game from first guess to last.");
  const introduced = games.some((game) => isIntroduced(game, graph));
  return introduced
    ? pass()
    : fail("No method beside main introduces the game.", { kind: "intro" });
}

/** As `hasBothMethods`. A method that runs only once, while several games are played, holds them all. */
export async function playsOneGamePerCall(context: Context): Promise<Verdict> {
  const graph = new CallGraph(context.source);
  const games = gameMethods(graph);
  const [game] = games;
  const runsOnce = game && !games.some(({ name }) => graph.repeats(name));
  if (runsOnce && (await context.once(learn)).yes !== undefined) {
    return fail(`${game.name} plays all the games, so no method plays just one.`, { place: game });
  }
  const verdict = hasBothMethods(context);
  // An introduction that is written but never called is charged to "intro" alone.
  const prints = ({ name }: MethodFact) => graph.madeBy(name).some((it) => it.effect === "output");
  if (verdict.kind !== "intro" || !graph.unused.some(prints)) return verdict;
  return (await context.once(hasIntroduction)).status === "fail" ? pass() : verdict;
}

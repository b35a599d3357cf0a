import {
  type CallFact,
  fail,
  type MethodFact,
  pass,
  type Source,
  type Verdict,
} from "@funfair/grader";
import { OFFERS_ANOTHER_GAME } from "../reading/wording";

const READS = /^(next(Line)?|readLine)$/;
const INTRO_NAME = /intro|welcom|instruct|rule|haiku|greet|explain|header|banner|descri/i;

/** Whether a call reads input. */
export function isRead({ effect, name, receiver }: CallFact): boolean {
  return effect === "input" || (receiver !== "" && READS.test(name));
}

/** Who calls whom in a submission. Methods are told apart by name. */
class CallGraph {
  readonly calls: CallFact[];

  constructor(source: Source) {
    this.calls = source.files.flatMap(({ calls }) => calls);
  }

  /** The calls that a method makes, itself or through others. */
  madeBy(method: string): CallFact[] {
    const reached = new Set([method]);
    for (const name of reached) {
      for (const call of this.calls)
        if (call.within === name && name !== "") reached.add(call.name);
    }
    return this.calls.filter(({ within }) => reached.has(within));
  }

  reads(method: string): boolean {
    return this.madeBy(method).some(isRead);
  }

  isRecursive(method: string): boolean {
    return this.madeBy(method).some(({ name }) => name === method);
  }

  /** Whether a method can read answer after answer, as a game must. */
  readsRepeatedly(method: string): boolean {
    return this.madeBy(method).some(
      (call) =>
        (isRead(call) || this.reads(call.name)) && (call.inLoop || this.isRecursive(call.within)),
    );
  }
}

function textOf({ file, line, endLine }: MethodFact, source: Source): string {
  const lines = source.files.find(({ path }) => path === file)?.text.split("\n") ?? [];
  return lines.slice(line - 1, endLine).join("\n");
}

/** Whether a method is run only once, and holds the play-again question in a loop of its own. */
function playsEveryGame(method: MethodFact, graph: CallGraph, source: Source): boolean {
  const [call, ...more] = graph.calls.filter(({ name }) => name === method.name);
  if (!call || more.length > 0 || call.inLoop || call.within !== "main") return false;
  if (graph.isRecursive("main")) return false;
  const lines = textOf(method, source).split("\n");
  return graph.calls.some(
    ({ within, inLoop, effect, line }) =>
      within === method.name &&
      inLoop &&
      effect === "output" &&
      OFFERS_ANOTHER_GAME.test(lines[line - method.line] ?? ""),
  );
}

function couldIntroduce({ name, parameters }: MethodFact, graph: CallGraph): boolean {
  if (INTRO_NAME.test(name)) return true;
  const prints = graph.madeBy(name).some(({ effect }) => effect === "output");
  if (!graph.reads(name)) return prints || parameters === 0;
  return prints && graph.calls.some((call) => call.name === name && !call.inLoop);
}

/** Beside `main` there is a method that could be the game, and another that could introduce it. */
export function hasBothMethods(source: Source): Verdict {
  const graph = new CallGraph(source);
  const all = source.files.flatMap(({ methods }) => methods).filter(({ name }) => name !== "main");
  const used = all.filter(({ name }) => graph.calls.some((call) => call.name === name));
  if (used.length === 0) return fail("Everything happens in main: it calls no method of yours.");
  const games = used.filter(({ name }) => graph.readsRepeatedly(name));
  const [game] = games;
  if (!game) return fail("No method beside main plays a game from its first guess to its last.");
  if (games.every((method) => playsEveryGame(method, graph, source))) {
    return fail(`${game.name} plays all the games, so no method plays just one.`, { place: game });
  }
  const introduces = (method: MethodFact): boolean =>
    games.some((other) => other !== method) && couldIntroduce(method, graph);
  return used.some(introduces) ? pass() : fail("No method beside main introduces the game.");
}

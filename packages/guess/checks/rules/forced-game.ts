import { codeOf, startOfLine } from "@funfair/checks";
import {
  type CallFact,
  type Context,
  type Edit,
  type Program,
  pass,
  type Source,
  skip,
  type Verdict,
} from "@funfair/engine";
import type { Habits } from "../learning/habits";
import { FAR_APART, playSeries } from "../trials";
import { CallGraph, readsAmong } from "./call-graph";
import { startsAfresh } from "./fresh-game";
import { gameMethods } from "./methods";
import { hasQuestion } from "./play-again";

/** Beyond this many, the methods that might play a game are not all tried. */
const MOST_CANDIDATES = 3;

/** The edit that makes a call once more, just before its line. */
function doubling({ file, line, name }: CallFact, { files }: Source): Edit | undefined {
  const text = files.find(({ path }) => path === file)?.text ?? "";
  const start = startOfLine(text, line);
  const call = new RegExp(String.raw`(\w+\.)*\b${name}\s*\(([^()]|\([^()]*\))*\)`, "g");
  call.lastIndex = start;
  const found = call.exec(codeOf(text));
  if (!found) return undefined;
  return { file, start, end: start, text: `${text.slice(found.index, call.lastIndex)};` };
}

/** Whether the reply could leave the end of its line to be taken for the next game's first hint. */
function mayReadLeftovers(game: string, graph: CallGraph): boolean {
  const isNext = ({ name }: CallFact): boolean => name === "next";
  return readsAmong(graph.calls).some(isNext) && !readsAmong(graph.madeBy(game)).every(isNext);
}

async function playsTwiceAfresh(
  context: Context,
  habits: Habits,
  program: Program,
): Promise<boolean> {
  for (const secrets of FAR_APART) {
    const seen = await playSeries(context, { secrets, program, replies: ["y"], runsOn: true });
    if (startsAfresh(seen, habits).status !== "pass") return false;
  }
  return true;
}

/**
 * Judges a program whose question never leads to a second game, by a copy that calls its game twice.
 * The copy can only earn a pass: its second game may lack a reset that the caller would have made.
 */
export async function wouldStartAfresh(context: Context, habits: Habits): Promise<Verdict> {
  const { source } = context;
  const graph = new CallGraph(source);
  const games = hasQuestion(source, habits) ? gameMethods(source, graph) : [];
  for (const { name } of games.slice(0, MOST_CANDIDATES)) {
    const call = graph.callsTo(name).find(({ within }) => within !== name);
    const edit = call && !mayReadLeftovers(name, graph) && doubling(call, source);
    const copy = edit && (await habits.prober.program.edited([edit]));
    if (copy && (await playsTwiceAfresh(context, habits, copy))) {
      return pass(`No second game ever began, so this was judged by calling ${name} twice.`);
    }
  }
  return skip("play-again");
}

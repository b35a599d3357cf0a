import { broke, type Context, type Transcript } from "@funfair/engine";
import { resultsIn, unoccupiedFigure } from "../readers/results";
import { attempt, FEW_DRAWS } from "./explore";
import { linesFor, opening, SHORT_ROUND } from "./menu";
import { along, findRoute, PROBE, type Route, rang } from "./routes";
import { after, drawsIn, linesOf, promptOf, shapeOf, since, textOf } from "./turns";

/** Enough draws to see that a round has begun. */
const FIRST_JUMPS = 2000;

/** How a program behaves after a good number. */
interface Usual {
  /** The shape of the line that gives the empty squares. */
  resultsLine: string | undefined;
  nextPrompt: string;
  /** How its simulation breaks, if it does. A line that leads there was accepted. */
  fault: string | undefined;
  draws: number;
}

/** What came of a line typed at the rings prompt. */
export interface Reception {
  transcript: Transcript;
  text: string;
  /** Whether it played a round, even one of no rings. */
  accepted: boolean;
}

async function usualRound(context: Context): Promise<Usual> {
  const asked = (await context.once(opening)).route?.before.length ?? 0;
  const { transcript } = await attempt(context.program, [], await linesFor(context, [SHORT_ROUND]));
  const results = resultsIn(since(transcript, asked + 1), textOf(after(transcript, 0, asked)));
  const line = unoccupiedFigure(results)?.line;
  return {
    resultsLine: line && /\p{L}/u.test(line) ? shapeOf(line) : undefined,
    nextPrompt: promptOf(textOf(after(transcript, asked + 1))),
    fault: /menu|valid/i.test(transcript.ending.place?.file ?? "menu")
      ? undefined
      : broke(transcript)?.cause,
    draws: drawsIn(transcript.events),
  };
}

/** Types a line at the rings prompt, which `start` leads to with at most one short round. */
export async function offer(
  context: Context,
  start: readonly string[],
  line: string,
  route: Route,
): Promise<Reception> {
  const usual = await context.once(usualRound);
  const type = async (...lines: string[]): Promise<Reception> => {
    const stopAfter = { draws: usual.draws + FIRST_JUMPS };
    const transcript = await context.program.run({ lines: [...start, ...lines], stopAfter });
    const events = since(transcript, start.length + 1);
    const text = textOf(events);
    const reports = linesOf(text).some((printed) => shapeOf(printed) === usual.resultsLine);
    const breaks = usual.fault !== undefined && broke(transcript)?.cause === usual.fault;
    return {
      transcript,
      text,
      accepted: reports || breaks || rang({ transcript, draws: drawsIn(events) }),
    };
  };
  const first = await type(line);
  if (first.accepted || route.fetchesResults) return first;
  if (route.after.length > 0 && promptOf(first.text) === usual.nextPrompt)
    return type(line, ...route.after);
  return /are you sure|confirm/i.test(first.text) ? type(line, "y") : first;
}

/** The lines from a refusal back to the rings prompt: none, unless the menu comes between. */
export async function wayBack(
  context: Context,
  typed: readonly string[],
  route: Route,
): Promise<readonly string[] | undefined> {
  if ((await context.once(usualRound)).draws <= FEW_DRAWS) return [];
  const leadsOn = async (before: readonly string[]): Promise<boolean> =>
    rang(await attempt(context.program, typed, along({ ...route, before }, PROBE)));

  for (const before of [[], route.before.slice(-1)]) if (await leadsOn(before)) return before;
  return (await findRoute(context.program, typed)).route?.before;
}

import { broke, type Context, type Transcript } from "@funfair/engine";
import { attempt } from "../conversation/explore";
import { drawsIn, eventsAfter, shownIn } from "../text/events";
import { linesOf, promptOf, shapeOf } from "../text/lines";
import { type Menu, SHORT_ROUND } from "./menu";
import { along, began, LIMITED, PROBE, type Route, RouteFinder, resultOf } from "./route";

/** Enough draws to see that a round has begun. */
const FIRST_DRAWS = 2000;

/** How a program behaves after a good number. */
interface UsualRound {
  /** The shape of a line that gives a result. */
  resultLine: string | undefined;
  nextPrompt: string;
  /** How the round itself breaks, if it does. A line that leads there was accepted. */
  fault: string | undefined;
  draws: number;
}

/** What came of a line that was typed for the number. */
export interface Reception {
  transcript: Transcript;
  text: string;
  /** Whether a round was played, even an empty one. */
  accepted: boolean;
}

/** Tries lines at the prompt where a menu asks for its number. */
export class NumberPrompt {
  constructor(private readonly menu: Menu) {}

  private readonly usualRound = async (context: Context): Promise<UsualRound> => {
    const { lines, begins } = await this.menu.script(context, [SHORT_ROUND]);
    const [begun = 0] = begins;
    const transcript = await context.program.run({ ...LIMITED, lines });
    const line = resultOf(transcript, begun, this.menu.settings)?.line;
    const fault = broke(transcript)?.cause;
    // A fault that a word meets too lies in the reading of input, and says nothing of a round.
    const withWord = [...lines.slice(0, begun - 1), "many"];
    const inReading = fault && broke(await context.program.run({ ...LIMITED, lines: withWord }));
    return {
      resultLine: line && /\p{L}/u.test(line) ? shapeOf(line) : undefined,
      nextPrompt: promptOf(shownIn(eventsAfter(transcript, begun))),
      fault: inReading && inReading.cause === fault ? undefined : fault,
      draws: drawsIn(transcript.events),
    };
  };

  /** Types a line at the prompt, which `start` leads to with at most one short round. */
  async offer(
    context: Context,
    start: readonly string[],
    line: string,
    route: Route,
  ): Promise<Reception> {
    const usual = await context.once(this.usualRound);
    const options = { stopAfter: { draws: usual.draws + FIRST_DRAWS } };
    const type = async (...lines: string[]): Promise<Reception> => {
      const { transcript, draws } = await attempt(context.program, lines, { start, options });
      const text = shownIn(eventsAfter(transcript, start.length + 1, Number.POSITIVE_INFINITY));
      const reports = linesOf(text).some((shown) => shapeOf(shown) === usual.resultLine);
      const breaks = usual.fault !== undefined && broke(transcript)?.cause === usual.fault;
      const accepted = reports || breaks || began(draws, transcript, this.menu.settings);
      return { transcript, text, accepted };
    };
    const first = await type(line);
    if (first.accepted || route.fetchesResults) return first;
    if (route.after.length > 0 && promptOf(first.text) === usual.nextPrompt)
      return type(line, ...route.after);
    return /are you sure|confirm/i.test(first.text) ? type(line, "y") : first;
  }

  /** The lines from a refusal back to the prompt: none, unless the menu comes between. */
  async wayBack(
    context: Context,
    start: readonly string[],
    route: Route,
  ): Promise<readonly string[] | undefined> {
    const { program } = context;
    const { settings } = this.menu;
    if ((await context.once(this.usualRound)).draws <= settings.fewDraws) return [];
    for (const before of [[], route.before.slice(-1)]) {
      const lines = along({ ...route, before }, PROBE);
      const { draws, transcript } = await attempt(program, lines, { start, options: LIMITED });
      if (began(draws, transcript, settings)) return before;
    }
    const found = (await new RouteFinder(program, settings, start).find()).route;
    return found?.takesNumber ? found.before : undefined;
  }
}

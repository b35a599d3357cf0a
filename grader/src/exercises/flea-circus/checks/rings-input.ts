import {
  broke,
  type Check,
  type Context,
  discard,
  fail,
  pass,
  type Trial,
  type Verdict,
} from "@funfair/grader";
import fc from "fast-check";
import { type Attempt, attempt, FEW_DRAWS } from "../menu/explore";
import { encore, linesFor, opening, SHORT_ROUND, whyNoRound } from "../menu/menu";
import { along, findRoute, type Route, rang } from "../menu/routes";
import { after, drawsIn, linesOf, promptOf, shapeOf, since, textOf } from "../menu/turns";
import { offersToQuit } from "../menu/wording";
import { resultsIn, unoccupiedFigure } from "../readers/results";

const MOST_RINGS = 100_000;
/** Enough to see that a round has begun. */
const FIRST_JUMPS = 2000;

/** How a program behaves after a good number, to compare with. */
async function usualRound(context: Context): Promise<{ resultsLine?: string; nextPrompt: string }> {
  const { route } = await context.once(opening);
  const asked = route?.before.length ?? 0;
  const { transcript } = await attempt(context.program, [], await linesFor(context, [SHORT_ROUND]));
  const results = resultsIn(since(transcript, asked + 1), textOf(after(transcript, 0, asked)));
  const line = unoccupiedFigure(results)?.line;
  const resultsLine = line && /\p{L}/u.test(line) ? shapeOf(line) : undefined;
  return { resultsLine, nextPrompt: promptOf(textOf(after(transcript, asked + 1))) };
}

/** Types a line at the rings prompt, and sees whether that plays a round, even an empty one. */
async function offer(
  context: Context,
  start: readonly string[],
  line: string,
  { after: rest }: Route,
): Promise<Pick<Attempt, "transcript" | "text"> & { accepted: boolean }> {
  const { resultsLine, nextPrompt } = await context.once(usualRound);
  const earlier =
    start.length > 0 ? drawsIn((await context.program.run({ lines: start })).events) : 0;
  const type = async (lines: readonly string[]) => {
    const stopAfter = { draws: earlier + FIRST_JUMPS };
    const transcript = await context.program.run({ lines: [...start, ...lines], stopAfter });
    const events = since(transcript, start.length + 1);
    const text = textOf(events);
    const accepted =
      rang({ transcript, draws: drawsIn(events) }) ||
      linesOf(text).some((printed) => shapeOf(printed) === resultsLine);
    return { transcript, text, accepted };
  };
  const first = await type([line]);
  const onItsWay = rest.length > 0 && promptOf(first.text) === nextPrompt;
  if (!first.accepted && onItsWay) return type([line, ...rest]);
  const doubts = /are you sure|confirm/i.test(first.text);
  return !first.accepted && doubts ? type([line, "y"]) : first;
}

const goodNumbers: Trial<number, Verdict> = {
  name: "good-rings",
  cases: fc.integer({ min: 1, max: MOST_RINGS }),
  examples: [1, 2, MOST_RINGS],
  runs: 3,
  async play(context, rings) {
    const { route } = await context.once(opening);
    if (!route) return discard();
    const { transcript, accepted, text } = await offer(context, route.before, String(rings), route);
    // Keeping every ring's grid can outgrow the grader's memory, though not the student's.
    if (accepted || transcript.ending.detail === "memory") return pass();
    const { nextPrompt } = await context.once(usualRound);
    const asked = promptOf(textOf(after(transcript, route.before.length)));
    if (promptOf(text) === nextPrompt && nextPrompt !== asked && linesOf(text).length === 1)
      return pass();
    return (
      broke(transcript) ??
      fail(`${rings} is from 1 to 100,000, but no round began.`, {
        transcript,
        hint: "Both ends of the range are allowed. Look at your comparisons.",
      })
    );
  },
};

function whatIsWrong(line: string): string {
  if (line === "") return "An empty line is not a number";
  return /^-?\d+$/.test(line)
    ? `${line} is not from 1 to 100,000`
    : `"${line}" is not a whole number`;
}

/** The lines from a refusal back to the rings prompt: none, unless the menu comes between. */
async function wayBack(
  context: Context,
  typed: string[],
  route: Route,
): Promise<readonly string[] | undefined> {
  const direct = await attempt(context.program, typed, along({ ...route, before: [] }, 7));
  if (rang(direct) || (await context.once(drawsNothing))) return [];
  return (await findRoute(context.program, typed)).route?.before;
}

async function drawsNothing(context: Context): Promise<boolean> {
  return (await attempt(context.program, [], await linesFor(context, [7]))).draws <= FEW_DRAWS;
}

const badLine = fc.oneof(
  fc.integer({ min: -1000, max: 0 }).map(String),
  fc.integer({ min: MOST_RINGS + 1, max: 1_000_000 }).map(String),
  fc.integer({ min: 1, max: 99 }).map((whole) => `${whole}.5`),
  fc.constantFrom("abc", "many", "12abc", "?"),
);

const badLines: Trial<{ lines: string[]; later: boolean }, Verdict> = {
  name: "bad-rings",
  cases: fc.record({
    lines: fc.array(badLine, { minLength: 1, maxLength: 3 }),
    later: fc.boolean(),
  }),
  examples: [
    ...["0", "100001", "-1", "many", "2.5", "", "99999999999"].map((line) => ({
      lines: [line],
      later: false,
    })),
    { lines: ["100001", "100001", "many", "many", "-5"], later: false },
    { lines: ["100001", "many"], later: true },
  ],
  runs: 2,
  async play(context, { lines, later }) {
    const { route } = await context.once(later ? encore : opening);
    if (!route) return discard();
    const typed = [...(later ? await linesFor(context, [SHORT_ROUND]) : []), ...route.before];
    for (const line of lines) {
      const { transcript, accepted } = await offer(context, typed, line, route);
      const wrong = (what: string): Verdict =>
        fail(`${whatIsWrong(line)}, but ${what}.`, { transcript, kind: what });
      if (accepted) return wrong("the program played a round");
      const broken = broke(transcript);
      if (broken)
        return { ...broken, hint: "What does your Validator do with a line that is no int?" };
      const shown = textOf(after(transcript, 0, typed.length));
      const quits = transcript.ending.kind === "finished";
      const back = quits ? undefined : await wayBack(context, [...typed, line], route);
      if (!back) return offersToQuit(shown, line) ? pass() : wrong("the program did not ask again");
      typed.push(line, ...back);
    }
    return pass();
  },
};

export const ringsInput: Check = {
  id: "rings-input",
  rule: "The rings are a whole number from 1 to 100,000, and anything else is asked for again",
  points: 10,
  hint: "Keep asking until the line is both a whole number and within the range.",
  async play(context) {
    const search = await context.once(opening);
    if (!search.route) return whyNoRound(search);
    const good = await context.forAll(goodNumbers, (verdict) => verdict);
    return good.status === "fail" ? good : context.forAll(badLines, (verdict) => verdict);
  },
};

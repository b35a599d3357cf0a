import { broke, type Check, discard, fail, pass, type Trial, type Verdict } from "@funfair/engine";
import fc from "fast-check";
import { encore, linesFor, opening, SHORT_ROUND, whyNoRound } from "../menu/menu";
import { offer, wayBack } from "../menu/offer";
import { after, textOf } from "../menu/turns";
import { offersToQuit } from "../menu/wording";

const MOST_RINGS = 100_000;

const goodNumbers: Trial<number, Verdict> = {
  name: "good-rings",
  cases: fc.integer({ min: 1, max: MOST_RINGS }),
  examples: [1, 2, MOST_RINGS],
  runs: 2,
  async play(context, rings) {
    const { route } = await context.once(opening);
    if (!route) return discard();
    const { transcript, accepted } = await offer(context, route.before, String(rings), route);
    // Keeping every ring's grid can outgrow the grader's memory, though not the student's.
    if (accepted || transcript.ending.detail === "memory") return pass();
    // A long round that draws nothing runs out of steps, but has still begun.
    if (transcript.ending.detail === "steps" && rings > 2) return pass();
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
        return {
          ...broken,
          hint: "What does your Validator do with a line that is not a whole number?",
        };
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

import {
  type BehaviourCheck,
  broke,
  discard,
  fail,
  pass,
  type Trial,
  type Verdict,
} from "@funfair/engine";
import fc from "fast-check";
import { offersToQuit } from "../conversation/wording";
import { type Heading, headingOf } from "../heading";
import { eventsAfter, shownIn } from "../text/events";
import { type Menu, SHORT_ROUND } from "./menu";
import { NumberPrompt } from "./number-prompt";

/** Settings of the `takesRange` check. */
export interface RangeSettings extends Heading {
  /** The largest number that the user may pick, which is 7 or more. The smallest is 1. */
  most: number;
}

function rangeUpTo(most: number): string {
  return `from 1 to ${most.toLocaleString("en-US")}`;
}

function goodNumbers(menu: Menu, prompt: NumberPrompt, most: number): Trial<number, Verdict> {
  return {
    name: `good-${menu.settings.noun}`,
    cases: fc.integer({ min: 1, max: most }),
    examples: [1, 2, most],
    runs: 2,
    async play(context, number) {
      const { route } = await context.once(menu.first);
      if (!route) return discard();
      const { transcript, accepted } = await prompt.offer(
        context,
        route.before,
        `${number}`,
        route,
      );
      // A long round has begun, too, where it outgrows the grader's memory or steps before a draw.
      const isLong = number > 2 && ["memory", "steps"].includes(transcript.ending.detail ?? "");
      if (accepted || isLong) return pass();
      return (
        broke(transcript) ??
        fail(`${number} is ${rangeUpTo(most)}, but no round began.`, {
          transcript,
          hint: "Both ends of the range are allowed. Look at your comparisons.",
        })
      );
    },
  };
}

function whatIsWrong(line: string, most: number): string {
  if (line === "") return "An empty line is not a number";
  if (/^-?\d+$/.test(line)) return `${line} is not ${rangeUpTo(most)}`;
  return `"${line}" is not a whole number`;
}

/** Lines that are typed one after another, in the first round or in a later one. */
type BadLines = { lines: string[]; later: boolean };

function badLines(menu: Menu, prompt: NumberPrompt, most: number): Trial<BadLines, Verdict> {
  const tooMany = String(most + 1);
  const badLine = fc.oneof(
    fc.integer({ min: -1000, max: 0 }).map(String),
    fc.integer({ min: most + 1, max: 10 * most }).map(String),
    fc.integer({ min: 1, max: 99 }).map((whole) => `${whole}.5`),
    fc.constantFrom("abc", "many", "12abc", "?"),
  );
  const singles = ["0", tooMany, "-1", "many", "2.5", "", "99999999999"];
  return {
    name: `bad-${menu.settings.noun}`,
    cases: fc.record({
      lines: fc.array(badLine, { minLength: 1, maxLength: 3 }),
      later: fc.boolean(),
    }),
    examples: [
      ...singles.map((line) => ({ lines: [line], later: false })),
      { lines: [tooMany, tooMany, "many", "many", "-5"], later: false },
      { lines: [tooMany, "many"], later: true },
    ],
    runs: 2,
    async play(context, { lines, later }) {
      const { route } = await context.once(later ? menu.next : menu.first);
      if (!route) return discard();
      const earlier = await menu.script(context, later ? [SHORT_ROUND] : []);
      const typed = [...earlier.lines, ...route.before];
      for (const line of lines) {
        const { transcript, accepted } = await prompt.offer(context, typed, line, route);
        const wrong = (what: string): Verdict =>
          fail(`${whatIsWrong(line, most)}, but ${what}.`, { transcript, kind: what });
        if (accepted) return wrong("the program played a round");
        const broken = broke(transcript);
        const hint = "What does your code do with a line that is not a whole number in the range?";
        if (broken) return { ...broken, hint };
        const quits = transcript.ending.kind === "finished";
        const back = quits ? undefined : await prompt.wayBack(context, [...typed, line], route);
        if (!back) {
          const shown = shownIn(eventsAfter(transcript, 0, typed.length));
          return offersToQuit(shown, line) ? pass() : wrong("the program did not ask again");
        }
        typed.push(line, ...back);
      }
      return pass();
    },
  };
}

/**
 * The menu takes a whole number from 1 to `most`, and asks again after anything else, except a
 * quit value that it offers. This is the check that fails where no round can be started.
 *
 * @example
 * ```ts
 * const menu = new Menu({ noun: "rolls", charges: "range", fewDraws: 0 });
 * takesRange(menu, { most: 1000 }).id; // => "range"
 * ```
 */
export function takesRange(menu: Menu, { most, ...heading }: RangeSettings): BehaviourCheck {
  const prompt = new NumberPrompt(menu);
  const [good, bad] = [goodNumbers(menu, prompt, most), badLines(menu, prompt, most)];
  return {
    ...headingOf(heading, {
      id: menu.settings.charges,
      rule: `The ${menu.settings.noun} are a whole number ${rangeUpTo(most)}, and anything else is asked for again`,
      points: 1,
      hint: "Keep asking until the line is both a whole number and within the range.",
    }),
    async play(context) {
      const verdict =
        (await menu.obstacle(context)) ?? (await context.forAll(good, (seen) => seen));
      return verdict.status === "pass" ? context.forAll(bad, (seen) => seen) : verdict;
    },
  };
}

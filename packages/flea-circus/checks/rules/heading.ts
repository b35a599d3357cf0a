import { type Check, type Context, fail, pass, type Verdict } from "@funfair/engine";
import { item } from "../item";
import { encore, linesBeforeRings, linesFor, SHORT_ROUND, withRoute } from "../menu/menu";
import { after, linesOf, shapeOf, textOf } from "../menu/turns";
import { listsOptions, offersPlayOrQuit } from "../menu/wording";
import { showsDate } from "../readers/date";

/** No part of one date can pass for another, and at midday nearly every time zone agrees. */
const DATES = [Date.UTC(2031, 2, 14, 11, 47, 52), Date.UTC(2028, 9, 23, 11, 38, 41)] as const;

/**
 * Whether the menu came up again. Where it opens with a choice of playing or quitting, that choice is
 * the menu, and a program that goes from "another round?" straight to the rings has not shown it.
 * Otherwise the rings prompt is.
 */
function isMenuAgain(first: string, beforeRings: string, later: string): boolean {
  const shown = new Set(linesOf(later).map(shapeOf));
  const isShown = (line: string): boolean => shown.has(shapeOf(line));
  if (listsOptions(first)) return listsOptions(linesOf(first).filter(isShown).join("\n"));
  const choices = linesOf(beforeRings).filter(offersPlayOrQuit);
  return choices.length === 0 || choices.some(isShown);
}

async function judgeOn(context: Context, clock: number, count: number): Promise<Verdict> {
  const rounds = new Array<number>(count).fill(SHORT_ROUND);
  const lines = await linesFor(context, rounds);
  const asked: number[] = [];
  for (let played = 1; played <= count; played++) {
    asked.push(await linesBeforeRings(context, rounds.slice(0, played)));
  }
  const transcript = await context.program.run({ lines: lines.slice(0, asked.at(-1)), clock });
  const date = new Date(clock);
  const first = textOf(after(transcript, 0, item(asked, 0)));
  if (!showsDate(first, date)) {
    const events = after(transcript, 0, item(asked, 0));
    return fail(
      `The grader set the clock to ${date.toISOString().slice(0, 10)}, but that date is not shown before the first round.`,
      {
        transcript: { ...transcript, events },
        hint: "Does the heading read the clock, and does your pattern have the right letters for the month?",
      },
    );
  }
  const beforeRings = textOf(after(transcript, 0, item(asked, 0) - 1));
  for (let played = 1; played < count; played++) {
    const later = textOf(after(transcript, item(asked, played - 1) + 1, item(asked, played)));
    const reached =
      after(transcript, item(asked, played)).length > 0 && transcript.ending.kind === "waiting";
    if (reached && isMenuAgain(first, beforeRings, later) && !showsDate(later, date)) {
      return fail("The menu came back after a round, but without the dated heading.", {
        transcript: { ...transcript, events: after(transcript, 0, item(asked, played)) },
      });
    }
  }
  return pass();
}

export const heading: Check = {
  id: "heading",
  rule: "Every showing of the menu has the heading, with today's date",
  points: 5,
  hint: "Is the heading printed inside the menu's loop, or before it?",
  play: (context) =>
    withRoute(context, async () => {
      const again = (await context.once(encore)).route;
      const verdict = await judgeOn(context, DATES[0], again ? 3 : 1);
      return verdict.status === "pass" ? judgeOn(context, DATES[1], 1) : verdict;
    }),
};

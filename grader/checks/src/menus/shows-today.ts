import { type BehaviourCheck, type Context, fail, pass, upTo, type Verdict } from "@funfair/engine";
import { offersIn } from "../conversation/offers";
import { type Heading, headingOf } from "../heading";
import { nth, range } from "../lists";
import { showsDate } from "../text/dates";
import { eventsAfter, shownIn, typedIn } from "../text/events";
import { linesOf, shapeOf } from "../text/lines";
import { type Menu, SHORT_ROUND } from "./menu";
import { LIMITED } from "./route";
import { listsOptions, offersPlayOrQuit } from "./wording";

/** No part of one date can pass for another, and at midday nearly every time zone agrees. */
const CLOCKS = [Date.UTC(2031, 2, 14, 11, 47, 52), Date.UTC(2028, 9, 23, 11, 38, 41)] as const;

/** Whether a later text offers the same choice again. */
function repeatsChoice(choice: string, later: string): boolean {
  const shown = new Set(linesOf(later).map(shapeOf));
  const repeated = linesOf(choice).filter((line) => shown.has(shapeOf(line)));
  return offersPlayOrQuit(repeated.join("\n"));
}

/** A turn is what the program shows once so many lines have been typed. */
async function judgeOn(
  context: Context,
  menu: Menu,
  clock: number,
  rounds: number,
): Promise<Verdict> {
  const { lines, begins } = await menu.script(context, new Array<number>(rounds).fill(SHORT_ROUND));
  const numberTurns = begins.map((begun) => Math.max(0, begun - 1));
  const typed = lines.slice(0, nth(numberTurns, -1));
  const transcript = await context.program.run({ ...LIMITED, lines: typed, clock });
  const date = new Date(clock);
  const text = (from: number, to = from): string => shownIn(eventsAfter(transcript, from, to));

  const choice = range(0, nth(numberTurns, 0) - 1).findLast((turn) => offersPlayOrQuit(text(turn)));
  // A choice that is not plainly the menu may be a mere "shall we begin?", with the heading after it.
  const isPicked = (turn: number): boolean =>
    offersIn(text(turn)).some(({ key }) => key.toLowerCase() === lines[turn]?.toLowerCase());
  const isPlainlyMenu =
    choice !== undefined &&
    isPicked(choice) &&
    (listsOptions(text(choice)) || showsDate(text(0, choice), date));

  for (const [round, numberTurn] of numberTurns.entries()) {
    const from = begins[round - 1] ?? 0;
    const reached = typedIn(transcript.events).length >= numberTurn;
    if (round > 0 && !(reached && transcript.ending.kind === "waiting")) break;
    const menuTurn =
      choice === undefined
        ? numberTurn
        : range(from, numberTurn).findLast((turn) => repeatsChoice(text(choice), text(turn)));
    if (menuTurn === undefined) continue;
    const until = isPlainlyMenu ? menuTurn : numberTurn;
    if (showsDate(text(from, until), date)) continue;
    const evidence = { transcript: upTo(transcript, until) };
    if (round > 0)
      return fail("The menu came back after a round, but without the dated heading.", evidence);
    const missed = isPlainlyMenu ? "with the first menu" : "before the first round";
    return fail(
      `The grader set the clock to ${date.toISOString().slice(0, 10)}, but that date is not shown ${missed}.`,
      {
        ...evidence,
        hint: "Is the heading printed first? Does it read the clock, with the right letters for the month?",
      },
    );
  }
  return pass();
}

/**
 * Every showing of the menu has today's date. Where the program opens with a choice of playing or
 * quitting, that choice is the menu, and otherwise the question for the number is.
 *
 * @example
 * ```ts
 * const menu = new Menu({ noun: "rolls", charges: "range", fewDraws: 0 });
 * showsToday(menu, { points: 5 }).id; // => "heading"
 * ```
 */
export function showsToday(menu: Menu, heading: Heading = {}): BehaviourCheck {
  return {
    ...headingOf(heading, {
      id: "heading",
      rule: "Every showing of the menu has the heading, with today's date",
      points: 1,
      hint: "Is the heading printed each time that the menu is, just before it?",
    }),
    play: (context) =>
      menu.ifPlayable(context, async () => {
        const verdict = await judgeOn(context, menu, CLOCKS[0], 3);
        return verdict.status === "pass" ? judgeOn(context, menu, CLOCKS[1], 1) : verdict;
      }),
  };
}

import {
  type BehaviourCheck,
  type Context,
  fail,
  pass,
  review,
  type Transcript,
  upTo,
  type Verdict,
} from "@funfair/engine";
import { attempt } from "../conversation/explore";
import { offersIn } from "../conversation/offers";
import { answersTo } from "../conversation/wording";
import { type Heading, headingOf } from "../heading";
import { nth, range } from "../lists";
import { showsDate } from "../text/dates";
import { eventsAfter, shownIn, typedIn } from "../text/events";
import { linesOf, shapeOf } from "../text/lines";
import { type Menu, type Script, SHORT_ROUND } from "./menu";
import { LIMITED } from "./route";
import { listsOptions, offersPlayOrQuit } from "./wording";

/** No part of one date can pass for another, and at midday nearly every time zone agrees. */
const CLOCKS = [Date.UTC(2031, 2, 14, 11, 47, 52), Date.UTC(2028, 9, 23, 11, 38, 41)] as const;

/** Says of a text whether it is a choice between playing and quitting. */
type Reading = (text: string) => boolean;

function keysIn(text: string): string[] {
  return [...new Set(offersIn(text).map(({ key }) => key.toLowerCase()))];
}

/** A run up to its last question for the number. A turn is what it shows after so many lines. */
class MenuRun {
  private readonly numberTurns: number[];

  constructor(
    private readonly script: Script,
    private readonly transcript: Transcript,
    private readonly date: Date,
  ) {
    this.numberTurns = script.begins.map((begun) => Math.max(0, begun - 1));
  }

  text(from: number, to = from): string {
    return shownIn(eventsAfter(this.transcript, from, to));
  }

  /** The last turn before the first round that is a choice, by this reading. */
  choice(isChoice: Reading): number | undefined {
    return range(0, nth(this.numberTurns, 0) - 1).findLast((turn) => isChoice(this.text(turn)));
  }

  /** Whether the line that was typed at a turn is one that the turn offers. */
  isPicked(turn: number): boolean {
    return keysIn(this.text(turn)).includes(this.script.lines[turn]?.toLowerCase() ?? "");
  }

  /** Whether every menu has the date, if the choices are those of this reading. */
  verdict(isChoice: Reading): Verdict {
    const { transcript, date } = this;
    const choice = this.choice(isChoice);
    // A choice that is not plainly the menu may be a mere "shall we begin?", with the heading after it.
    const isPlainlyMenu =
      choice !== undefined &&
      this.isPicked(choice) &&
      (listsOptions(this.text(choice)) || showsDate(this.text(0, choice), date));
    const repeats = (earlier: number, later: number): boolean => {
      const shown = new Set(linesOf(this.text(later)).map(shapeOf));
      const repeated = linesOf(this.text(earlier)).filter((line) => shown.has(shapeOf(line)));
      return isChoice(repeated.join("\n"));
    };

    for (const [round, numberTurn] of this.numberTurns.entries()) {
      const from = this.script.begins[round - 1] ?? 0;
      const reached = typedIn(transcript.events).length >= numberTurn;
      if (round > 0 && !(reached && transcript.ending.kind === "waiting")) break;
      const menuTurn =
        choice === undefined
          ? numberTurn
          : range(from, numberTurn).findLast((turn) => repeats(choice, turn));
      if (menuTurn === undefined) continue;
      const until = isPlainlyMenu ? menuTurn : numberTurn;
      if (showsDate(this.text(from, until), date)) continue;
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
}

async function judgeOn(
  context: Context,
  menu: Menu,
  clock: number,
  rounds: number,
): Promise<Verdict> {
  const script = await menu.script(context, new Array<number>(rounds).fill(SHORT_ROUND));
  const lines = script.lines.slice(0, Math.max(0, nth(script.begins, -1) - 1));
  const transcript = await context.program.run({ ...LIMITED, lines, clock });
  const run = new MenuRun(script, transcript, new Date(clock));
  const verdict = run.verdict(offersPlayOrQuit);
  if (verdict.status === "pass") return verdict;

  // Wording can miss a way out, or see one where there is none. The opposite reading is tried too.
  const worded = run.choice(offersPlayOrQuit);
  const opposite: Reading = (text) => worded === undefined && keysIn(text).length > 1;
  const turn = worded ?? run.choice(opposite);
  if (turn === undefined || !run.isPicked(turn) || run.verdict(opposite).status === "fail")
    return verdict;

  // The two disagree, so another of the options is typed, to see whether it ends the program.
  const others = keysIn(run.text(turn)).filter((key) => key !== lines[turn]?.toLowerCase());
  const likeliest = answersTo(run.text(turn), "quit").find((key) =>
    others.includes(key.toLowerCase()),
  );
  const start = lines.slice(0, turn);
  const made = await attempt(context.program, [likeliest ?? ""], { start, options: LIMITED });
  const quits = made.transcript.ending.kind === "finished";
  const goesOn = shapeOf(made.text) === shapeOf(run.text(turn + 1));
  if (!quits && (others.length > 1 || (worded !== undefined && !goesOn))) {
    const doubt = "That is a fault only if the grader has told the menu from the other questions.";
    return review(`${verdict.message} ${doubt}`, { transcript: verdict.transcript });
  }
  return quits === (worded !== undefined) ? verdict : pass();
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

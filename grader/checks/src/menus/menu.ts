import { broke, type Context, fail, review, skip, type Verdict } from "@funfair/engine";
import { nth } from "../lists";
import { along, RouteFinder, type RouteSearch } from "./route";
import type { MenuSettings } from "./settings";
import { resultOptions } from "./wording";

/** The number for a round that is played only to get past it. Off-by-one bounds still allow it. */
export const SHORT_ROUND = 3;

/** What to type for some rounds in a row. */
export interface Script {
  /** All the lines. */
  lines: string[];
  /** For each round that the menu allows: how many lines have been typed when it begins. */
  begins: number[];
}

/**
 * The menu of a program that plays rounds, each as long as a number that the user picks. Its
 * prompts are learned by their effect, once a grading.
 *
 * @example
 * ```ts
 * const menu = new Menu({ noun: "dice", charges: "range", fewDraws: 0 });
 * menu.resultOptionsIn("1. Roll\n2. Show the results\n3. Quit"); // => ["2"]
 * ```
 */
export class Menu {
  /** Describes the menu. Nothing is run yet. */
  constructor(
    /** As they were given. */
    readonly settings: MenuSettings,
  ) {}

  /** Finds the way from the program's start to its first round. Give it to `context.once`. */
  readonly first = ({ program }: Context): Promise<RouteSearch> =>
    new RouteFinder(program, this.settings, []).find();

  /** Finds the way from the end of one round to the next. Give it to `context.once`. */
  readonly next = async (context: Context): Promise<RouteSearch> => {
    const first = await context.once(this.first);
    if (!first.route) return first;
    const start = along(first.route, SHORT_ROUND);
    const next = await new RouteFinder(context.program, this.settings, start).find();
    // A later round must ask as the first did, and a round that began by itself is still the first.
    const isAnother = next.route?.takesNumber || (first.unasked && next.route?.before.length);
    return isAnother ? next : { ...next, route: undefined };
  };

  /** What to type for rounds with these numbers, as far as the menu allows. */
  async script(context: Context, numbers: readonly number[]): Promise<Script> {
    const script: Script = { lines: [], begins: [] };
    for (const [index, number] of numbers.entries()) {
      const { route } = await context.once(index === 0 ? this.first : this.next);
      if (!route) break;
      script.lines.push(...along(route, number));
      script.begins.push(script.lines.length - route.after.length);
    }
    return script;
  }

  /** Why the user cannot start a round with a number of their own; `undefined` if they can. */
  async obstacle(context: Context): Promise<Verdict | undefined> {
    const { route, unasked, likeliest, tried } = await context.once(this.first);
    const { noun } = this.settings;
    if (unasked) {
      return fail(`A round began, but the program never asked for the number of ${noun}.`, {
        transcript: unasked.transcript,
        hint: `Does main lead to the menu, and does the menu ask for the ${noun}?`,
      });
    }
    if (route) return undefined;
    const { transcript, waiting } = nth(tried, 0);
    const broken = broke(likeliest.transcript);
    if (broken) return broken;
    if (!waiting) return fail("The program ended without asking for anything.", { transcript });
    return review(
      "The grader tried the menu's options and the usual answers, but found no prompt at which a number began a round.",
      { transcript: likeliest.transcript },
    );
  }

  /** Judges a program whose rounds can be played. Where they cannot, one check alone is charged. */
  async ifPlayable(context: Context, judge: () => Promise<Verdict>): Promise<Verdict> {
    if ((await context.once(this.first)).route) return judge();
    const obstacle = await this.obstacle(context);
    return obstacle?.status === "review" ? obstacle : skip(this.settings.charges);
  }

  /** The answers that a text seems to offer for seeing a round's results. */
  resultOptionsIn(text: string): string[] {
    return resultOptions(text, this.settings);
  }
}

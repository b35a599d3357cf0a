import {
  type BehaviourCheck,
  broke,
  type Context,
  fail,
  pass,
  type Verdict,
} from "@funfair/engine";
import { type Attempt, attempt, explore, type Start } from "../conversation/explore";
import { answersTo } from "../conversation/wording";
import { type Heading, headingOf } from "../heading";
import { nth } from "../lists";
import { shownIn, typedIn } from "../text/events";
import { wordsOf } from "../text/lines";
import { type Menu, SHORT_ROUND } from "./menu";
import { LIMITED } from "./route";
import { quitValuesIn } from "./wording";

/** Settings of the `canQuit` check. */
export interface QuitSettings extends Heading {
  /** The words that the user then sees, in any letter case. */
  farewell: string;
}

async function judge(context: Context, menu: Menu, farewell: string): Promise<Verdict> {
  const { fewDraws } = menu.settings;
  const stopped = ({ transcript, draws }: Attempt): boolean =>
    transcript.ending.kind === "finished" && draws <= fewDraws;
  const saidFarewell = ({ transcript: { events } }: Attempt): boolean => {
    const lastRound = events.findLastIndex(
      (each) => each.kind === "draws" && each.count > fewDraws,
    );
    const words = wordsOf(shownIn(events.slice(lastRound + 1)));
    return words.join(" ").includes(wordsOf(farewell).join(" "));
  };
  const verdictOn = (made: Attempt, rounds: string): Verdict => {
    const { transcript } = made;
    if (stopped(made)) {
      const message = `The program ended without printing "${farewell}".`;
      return saidFarewell(made) ? pass() : fail(message, { transcript });
    }
    return (
      broke(transcript) ??
      fail(`After ${rounds}, asking to stop did not end the program.`, {
        transcript,
        hint: "What does the menu's loop test, and does the menu ever call itself?",
      })
    );
  };
  const after = async (rounds: number): Promise<Required<Start>> => {
    const { lines } = await menu.script(context, new Array<number>(rounds).fill(SHORT_ROUND));
    return { start: lines, options: LIMITED };
  };

  // The way out may have been explained only once, at the start.
  const told = quitValuesIn(nth((await context.once(menu.first)).tried, 0).text);
  const { found, tried, likeliest } = await explore(context.program, {
    ...(await after(1)),
    answers: (text) => [...new Set(answersTo(text, "quit").toSpliced(4, 0, ...told))],
    goesOn: ({ draws }) => draws <= fewDraws,
    reached: (made) => stopped(made) && saidFarewell(made),
  });
  if (!found) return verdictOn(tried.find(stopped) ?? likeliest, "one round");
  if (!(await context.once(menu.next)).route) return pass();
  for (const rounds of [2, 3]) {
    const from = await after(rounds);
    const made = await attempt(context.program, found.lines, from);
    // A later round that breaks is not the fault of the way out.
    const askedToStop = typedIn(made.transcript.events).length > from.start.length;
    if (!askedToStop && broke(made.transcript)) break;
    const verdict = verdictOn(made, `${rounds} rounds`);
    if (verdict.status !== "pass") return verdict;
  }
  return pass();
}

/**
 * The user can stop after any round, and then sees a farewell.
 *
 * @example
 * ```ts
 * const menu = new Menu({ noun: "rolls", charges: "range", fewDraws: 0 });
 * canQuit(menu, { farewell: "Goodbye" }).id; // => "exit"
 * ```
 */
export function canQuit(menu: Menu, { farewell, ...heading }: QuitSettings): BehaviourCheck {
  return {
    ...headingOf(heading, {
      id: "exit",
      rule: `The user can stop after any round, and then sees "${farewell}"`,
      points: 1,
      hint: "Compare your last line with the handout's, word for word.",
    }),
    play: (context) => menu.ifPlayable(context, () => judge(context, menu, farewell)),
  };
}

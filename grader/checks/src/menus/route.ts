import { broke, type Program, type Transcript } from "@funfair/engine";
import {
  type Attempt,
  attempt,
  type Exploration,
  explore,
  type Start,
} from "../conversation/explore";
import { looksLikePause } from "../conversation/wording";
import { nth } from "../lists";
import { drawsIn, eventsAfter, shownIn } from "../text/events";
import { promptOf } from "../text/lines";
import type { MenuSettings, ResultLine } from "./settings";
import { answersTowardsRound, asksForNumber, resultOptions } from "./wording";

/** The lines that lead to a round and through its results. */
export interface Route {
  /** Those before the number. */
  before: readonly string[];
  /** Whether there is a number. Without one, the round begins straight after `before`. */
  takesNumber: boolean;
  /** Those after the number, which get past pauses or choose the results from a menu. */
  after: readonly string[];
  /** Whether `after` chooses the results from a menu, which shows them whatever came before. */
  fetchesResults: boolean;
}

/** A search for a round. */
export interface RouteSearch extends Exploration {
  /** The way to one, if that was found. */
  route?: Route;
  /** Set where a round begins although the user was never asked for its number. */
  unasked?: Attempt;
}

/** Numbers to explore with. Few menus have a seventh option. */
export const PROBE = "7";
const SMALLER_PROBE = "5";
const MOST_PAUSES = 3;

/** Stops a round that never ends. */
export const LIMITED = { stopAfter: { draws: 5_000_000 } };

/** The lines for one round. */
export function along({ before, takesNumber, after }: Route, number: number | string): string[] {
  return [...before, ...(takesNumber ? [String(number)] : []), ...after];
}

/** Whether so many draws mean that a round began, or that the program broke as it did. */
export function began(draws: number, transcript: Transcript, { fewDraws }: MenuSettings): boolean {
  return draws > fewDraws || (draws > 0 && broke(transcript) !== undefined);
}

/** The result that a run shows of the round that began once `begun` lines had been typed. */
export function resultOf(
  transcript: Transcript,
  begun: number,
  settings: MenuSettings,
): ResultLine | undefined {
  const menuText = shownIn(eventsAfter(transcript, 0, begun - 1));
  return settings.resultIn?.(eventsAfter(transcript, begun, Number.POSITIVE_INFINITY), menuText);
}

/** Looks for the way to a round, from the prompt that follows the lines of `start`. */
export class RouteFinder {
  private readonly from: Start;

  constructor(
    private readonly program: Program,
    private readonly settings: MenuSettings,
    private readonly start: readonly string[],
  ) {
    this.from = { start, options: LIMITED };
  }

  /** The question for the number is the one where a larger number brings more draws. */
  async find(): Promise<RouteSearch> {
    const search = await explore(this.program, {
      ...this.from,
      answers: (text) => answersTowardsRound(text, PROBE, this.settings),
      progress: (lines) => lines.includes(PROBE),
      goesOn: ({ draws }) => draws <= this.settings.fewDraws,
      reached: (made) => this.followsNumber(made),
    });
    const numbered = search.found ?? this.byWording(search.tried);
    if (numbered) {
      const before = numbered.lines.slice(0, numbered.lines.lastIndexOf(PROBE));
      return { ...search, route: await this.routeThrough(numbered, before, true) };
    }
    const unasked = search.tried.find((made) => this.began(made)) ?? this.beganByItself(search);
    const ends = unasked && !["limit", "stopped"].includes(unasked.transcript.ending.kind);
    const route = ends ? await this.routeThrough(unasked, unasked.lines, false) : undefined;
    return { ...search, unasked, route };
  }

  private type(...lines: string[]): Promise<Attempt> {
    return attempt(this.program, lines, this.from);
  }

  private began({ draws, transcript }: Attempt): boolean {
    return began(draws, transcript, this.settings);
  }

  private async followsNumber(made: Attempt): Promise<boolean> {
    if (!this.began(made) || !made.lines.includes(PROBE)) return false;
    if (made.transcript.ending.kind === "stopped" || broke(made.transcript)) return true;
    const fewer = made.lines.with(made.lines.lastIndexOf(PROBE), SMALLER_PROBE);
    const { draws } = await this.type(...fewer);
    return draws > 0 && draws < made.draws;
  }

  /** For a program that ignores the number, or draws nothing, only the wording is left to go by. */
  private byWording(tried: readonly Attempt[]): Attempt | undefined {
    const answered = tried.filter(
      ({ lines, asked }) => lines.at(-1) === PROBE && asksForNumber(asked, this.settings),
    );
    const wasTaken = ({ asked, text, waiting, transcript, lines }: Attempt): boolean =>
      !waiting ||
      promptOf(text) !== promptOf(asked) ||
      !!resultOf(transcript, this.start.length + lines.length, this.settings);
    return answered.find((made) => this.began(made)) ?? answered.find(wasTaken);
  }

  /** Draws before the first prompt may only set things up, so a result or an end must follow. */
  private beganByItself({ tried }: Exploration): Attempt | undefined {
    const first = nth(tried, 0);
    const { transcript, waiting } = first;
    const drew = this.start.length === 0 && drawsIn(transcript.events) > this.settings.fewDraws;
    const played = !waiting || resultOf(transcript, 0, this.settings)?.certain;
    return drew && played ? first : undefined;
  }

  /** Goes on from the start of a round until its results have been shown. */
  private async routeThrough(
    made: Attempt,
    before: readonly string[],
    takesNumber: boolean,
  ): Promise<Route> {
    const typed = before.length + (takesNumber ? 1 : 0);
    const shows: Shows = ({ transcript }) =>
      !!resultOf(transcript, this.start.length + typed, this.settings)?.certain;
    let paused = made;
    for (let pauses = 0; pauses < MOST_PAUSES; pauses++) {
      const further = await this.pastPause(paused, shows);
      if (!further) break;
      paused = further;
    }
    const { lines } = await this.throughOptions(paused, shows);
    const fetchesResults = lines.length > paused.lines.length;
    return { before, takesNumber, after: lines.slice(typed), fetchesResults };
  }

  /** Results may be shown a screen at a time, or only when the user says so. */
  private async pastPause(made: Attempt, shows: Shows): Promise<Attempt | undefined> {
    const pause = looksLikePause(made.text);
    if (!made.waiting || (!pause && shows(made))) return undefined;
    for (const answer of ["", "y"]) {
      const further = await this.type(...made.lines, answer);
      const moved = further.text.trim() !== "" && promptOf(further.text) !== promptOf(made.text);
      if (pause ? moved : shows(further) && further.draws === made.draws) return further;
    }
    return undefined;
  }

  /** Results may be behind an option of the menu, or behind one option each. */
  private async throughOptions(made: Attempt, shows: Shows): Promise<Attempt> {
    if (!made.waiting || shows(made)) return made;
    let furthest = made;
    for (const option of resultOptions(made.text, this.settings)) {
      const chosen = await this.type(...furthest.lines, option);
      if (chosen.draws !== made.draws || !chosen.waiting) continue;
      furthest = (looksLikePause(chosen.text) && (await this.pastPause(chosen, shows))) || chosen;
    }
    return shows(furthest) ? furthest : made;
  }
}

/** Whether an attempt got as far as the round's results. */
type Shows = (made: Attempt) => boolean;

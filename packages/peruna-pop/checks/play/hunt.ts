import { broke, pass, review, type Verdict } from "@funfair/engine";
import { DEALS } from "../facts";
import type { Game } from "../read/game";
import type { Table } from "./table";

/**
 * Each hunt fails a correct program with a chance under this. An exercise has at most three, and
 * two more statistical rules in `deal`, so that the sum stays under 1e-9.
 */
const FALSE_ALARM = 2e-10;

/** A search for things that a correct program shows sooner or later. */
export interface Hunt<Target> {
  targets: readonly Target[];
  /** Games that have been played already. */
  known: readonly Game[];
  /** The least chance, assumed of a correct program, that one try finds a target still missing. */
  chance: number;
  /** What to pop next. */
  aim(missing: readonly Target[]): readonly number[];
  /** The targets that a game shows, and how many tries it held. */
  look(game: Game): { found: Target[]; tries: number };
  /** The verdict once the tries have run out. */
  missed(missing: readonly Target[], tally: { games: number; tries: number; last: Game }): Verdict;
}

/** So many games in a row without a single try mean that the program cannot be read. */
const MOST_BLIND_GAMES = 60;

/**
 * Plays with fair dice until every target has been seen. It gives up after `n` fruitless tries in a
 * row; that can happen once for each target, so `targets * (1 - chance)^n` bounds the false alarm.
 */
export async function hunt<Target>(table: Table, search: Hunt<Target>): Promise<Verdict> {
  const { targets, known, chance, aim, look, missed } = search;
  const patience = Math.log(FALSE_ALARM / targets.length) / Math.log(1 - chance);
  const seen = new Set(known.flatMap((game) => look(game).found));
  let missing = targets.filter((target) => !seen.has(target));
  let [games, tries, fruitless, blind] = [0, 0, 0, 0];
  while (missing.length > 0) {
    const last = await table.play(DEALS + games++, aim(missing));
    const sight = look(last);
    const left = missing.filter((target) => !sight.found.includes(target));
    tries += sight.tries;
    fruitless = left.length < missing.length ? 0 : fruitless + sight.tries;
    blind = sight.tries > 0 ? 0 : blind + 1;
    missing = left;
    if (fruitless >= patience) return missed(missing, { games, tries, last });
    if (blind >= MOST_BLIND_GAMES) {
      const { transcript } = last;
      const unread = "The grader could not tell what the popped balloons held.";
      return broke(transcript) ?? review(unread, { transcript });
    }
  }
  return pass();
}

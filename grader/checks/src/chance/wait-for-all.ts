import { triesNeeded } from "./bounds";

/** What one run showed of the outcomes that are waited for. */
export interface Sighting<Outcome> {
  /** The outcomes that came up. */
  found: readonly Outcome[];
  /** How many independent chances the run gave them; 0 for a run that could not be read. */
  tries: number;
}

/** Outcomes that a correct program shows sooner or later. */
export interface Wait<Outcome> {
  /** All that must come up. */
  outcomes: readonly Outcome[];
  /** The least chance, assumed of a correct program, that one try shows a given missing outcome. */
  chance: number;
  /** See {@link FALSE_ALARM}. */
  falseAlarm?: number;
  /** Makes run number `index`, with fair dice from `context.seed`. */
  look(index: number, missing: readonly Outcome[]): Promise<Sighting<Outcome>>;
}

/** How a wait ended. */
export interface Waited<Outcome> {
  /** What never came up; empty when all did. */
  missing: Outcome[];
  /** How many runs were made. */
  runs: number;
  /** How many tries they held. */
  tries: number;
  /** Set when the runs could not be read, so that `missing` proves nothing. */
  unreadable: boolean;
}

/** So many runs in a row without a single try mean that the program cannot be read. */
const MOST_UNREAD_RUNS = 60;

/**
 * Runs a program until every outcome has come up, which for a correct one is soon. It gives up
 * after so many fruitless tries in a row that luck explains them only with the chance `falseAlarm`.
 *
 * @example
 * ```ts
 * const { missing } = await waitForAll({
 *   outcomes: [1, 2, 3, 4, 5, 6],
 *   chance: 1 / 12,
 *   async look(index) {
 *     const { events } = await program.run({ lines: ["1"], dice: { seed: seed("faces", index) } });
 *     return { found: numbersIn(shownIn(events)), tries: 1 };
 *   },
 * });
 * missing; // => []
 * ```
 */
export async function waitForAll<Outcome>(wait: Wait<Outcome>): Promise<Waited<Outcome>> {
  const patience = triesNeeded({ ...wait, outcomes: wait.outcomes.length });
  let missing = [...wait.outcomes];
  let [runs, tries, fruitless, unread] = [0, 0, 0, 0];
  while (missing.length > 0 && fruitless < patience && unread < MOST_UNREAD_RUNS) {
    const sighting = await wait.look(runs++, missing);
    const left = missing.filter((outcome) => !sighting.found.includes(outcome));
    tries += sighting.tries;
    fruitless = left.length < missing.length ? 0 : fruitless + sighting.tries;
    unread = sighting.tries > 0 ? 0 : unread + 1;
    missing = left;
  }
  return { missing, runs, tries, unreadable: missing.length > 0 && unread >= MOST_UNREAD_RUNS };
}

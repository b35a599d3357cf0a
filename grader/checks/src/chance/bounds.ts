import type { Check, RunEvent } from "@funfair/engine";
import { sum } from "../lists";

/** The chance that one statistical rule fails a correct program, unless the rule sets another. */
export const FALSE_ALARM = 1e-10;

/** The most that the false alarms of all an exercise's checks may come to. */
export const MOST_FALSE_ALARM = 1e-9;

/**
 * The chance that any of these checks fails a correct program, by what each says of itself.
 *
 * @example
 * ```ts
 * falseAlarmOf([style.comments()]); // => 0
 * ```
 */
export function falseAlarmOf(checks: readonly Check[]): number {
  return sum(checks.map((check) => ("play" in check && check.falseAlarm) || 0));
}

/**
 * How many independent tries show every one of some outcomes, each of which has at least `chance`,
 * except with a probability of `falseAlarm`.
 *
 * @example
 * ```ts
 * triesNeeded({ outcomes: 6, chance: 1 / 12 }); // => 286
 * ```
 */
export function triesNeeded({
  outcomes = 1,
  chance,
  falseAlarm = FALSE_ALARM,
}: {
  /** How many different outcomes are wanted; 1 by default. */
  outcomes?: number;
  /** The least chance that a correct program gives each of them at one try. */
  chance: number;
  /** See {@link FALSE_ALARM}. */
  falseAlarm?: number;
}): number {
  return Math.max(1, Math.ceil(Math.log(falseAlarm / outcomes) / Math.log(1 - chance)));
}

/**
 * Whether something came up far more or less often than its share of independent tries. By
 * Chernoff's bound, that happens by luck with a probability under `falseAlarm`.
 *
 * @example
 * ```ts
 * isFarFromShare(530, 1000, 0.5); // => false
 * isFarFromShare(700, 1000, 0.5); // => true
 * ```
 */
export function isFarFromShare(
  count: number,
  tries: number,
  share: number,
  falseAlarm = FALSE_ALARM,
): boolean {
  const term = (seen: number, expected: number): number =>
    seen === 0 ? 0 : seen * Math.log(seen / expected);
  const surprise = term(count, tries * share) + term(tries - count, tries * (1 - share));
  return surprise > Math.log(2 / falseAlarm);
}

/**
 * Whether the program drew from a generator that the student seeded. Such a program repeats itself
 * whatever the dice, so further runs show nothing new.
 *
 * @example
 * ```ts
 * const { events } = await program.run({ lines: ["3"] });
 * usesOwnSeed(events); // => false
 * ```
 */
export function usesOwnSeed(events: readonly RunEvent[]): boolean {
  return events.some((event) => event.kind === "draws" && event.seeded > 0);
}

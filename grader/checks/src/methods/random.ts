import type { BehaviourCheck, Call, Context, Dice, Verdict } from "@funfair/engine";
import { broke, fail, pass, skip } from "@funfair/engine";
import { FALSE_ALARM, isFarFromShare, triesNeeded } from "../chance/bounds";
import { type Heading, headingOf } from "../heading";
import { count, nth, range, sum } from "../lists";
import { drawsIn } from "../text/events";
import { worstOf } from "../worst-of";

/** A call that should give a random whole number. */
export interface RandomCall extends Call {
  /** The lowest that it can give. */
  min: number;
  /** The highest. */
  max: number;
}

/** What a random method is called with, and the headings of its two checks. */
export interface RandomMethodSettings {
  /** Each is made some thousands of times. A wide range takes more. */
  calls: readonly RandomCall[];
  /** The call that is made under the most extreme dice; the last of `calls` by default. */
  extreme?: RandomCall;
  /** Of the check on the range. */
  inRange?: Heading;
  /** Of the check on equal chances. */
  uniform?: Heading;
}

/** Enough to show a value that is a quarter rarer than it should be in a small range. */
const FEWEST_CALLS = 4000;

/** The results of making one call many times. */
interface Tally extends RandomCall {
  code: string;
  results: number[];
  drew: boolean;
  /** The failure for a crash, or for a result that is out of range. */
  fault: Verdict | undefined;
}

async function tally(
  { program }: Context,
  given: RandomCall,
  times: number,
  dice: Dice,
): Promise<Tally> {
  const { min, max, ...call } = given;
  const code = `${call.method}(${call.args.map((arg) => JSON.stringify(arg)).join(", ")})`;
  const run = await program.run({ dice, calls: [{ ...call, times }] });
  const shown = run.events.flatMap((event) =>
    event.kind === "return" ? JSON.stringify(event.value) : [],
  );
  const stray = shown.find(
    (text) => !(Number.isInteger(Number(text)) && Number(text) >= min && Number(text) <= max),
  );
  // Thousands of results make no dialogue worth showing. Under loaded dice an overrun proves nothing.
  const crash =
    dice.load && run.ending.kind === "limit" ? undefined : broke({ ...run, events: [] });
  let fault = crash && { ...crash, message: `${code}: ${crash.message}` };
  if (stray)
    fault ??= fail(`${code} returned ${stray}, which is not a whole number from ${min} to ${max}.`);
  const results = crash ? [] : shown.map(Number);
  return { ...given, code, results, drew: drawsIn(run.events) > 0, fault };
}

function rangeFault({ code, min, max, results, fault }: Tally): Verdict | undefined {
  const missed = [max, min].find((end) => !results.includes(end));
  if (fault || missed === undefined) return fault;
  return fail(`In ${results.length} calls, ${code} never returned ${missed}.`);
}

/** Judges the values from the lowest seen to the highest, so that a wrong end is not charged again. */
function evenness(
  { code, min, max, results, drew }: Tally,
  falseAlarm: number,
): Verdict | undefined {
  const values = new Set(results);
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  const nearRange = lowest < highest && highest - lowest <= 2 * (max - min);
  if (!nearRange || !results.every(Number.isInteger)) return undefined;
  if (!drew) return fail(`${code} draws no random number.`);
  const [calls, share] = [results.length, 1 / (highest - lowest + 1)];
  for (const value of range(lowest, highest)) {
    const times = count(results, (result) => result === value);
    if (!isFarFromShare(times, calls, share, falseAlarm)) continue;
    const even = `An even share would be about ${Math.round(calls * share)}.`;
    return fail(`In ${calls} calls, ${code} returned ${value} ${times} times. ${even}`);
  }
  return pass();
}

/**
 * Two checks for a method that returns a random whole number. The first holds when every result is
 * in range and both ends come up, and the second when all values are equally likely.
 *
 * @example
 * ```ts
 * const roll = { owner: "Dice", method: "roll", args: [], min: 1, max: 6 };
 * randomMethod({ calls: [roll] }).map(({ id }) => id); // => ["random-range", "random-uniform"]
 * ```
 */
export function randomMethod(settings: RandomMethodSettings): BehaviourCheck[] {
  const { calls, extreme = nth(calls, -1), inRange = {}, uniform = {} } = settings;
  const sizeOf = ({ min, max }: RandomCall): number => max - min + 1;
  const first = headingOf(inRange, {
    id: "random-range",
    rule: `${extreme.method} stays in range and reaches both ends`,
    points: 1,
    hint: "What are the lowest and the highest values that your formula can give?",
  });
  const second = headingOf(uniform, {
    id: "random-uniform",
    rule: "Its values are equally likely",
    points: 1,
    hint: "Which random draws end up as this value, and which as its neighbour? Mind any rounding.",
  });

  /** Reaching both ends assumes that each value has at least a quarter of its even share. */
  async function fairTallies(context: Context): Promise<Tally[]> {
    const tallies: Tally[] = [];
    for (const [index, call] of calls.entries()) {
      const needed = triesNeeded({ outcomes: 2 * calls.length, chance: 1 / (4 * sizeOf(call)) });
      const times = sizeOf(call) === 1 ? needed : Math.max(needed, FEWEST_CALLS);
      tallies.push(await tally(context, call, times, { seed: context.seed("tally", index) }));
      if (tallies.at(-1)?.fault?.cause) break;
    }
    return tallies;
  }

  async function coversRange(context: Context): Promise<Verdict> {
    let fault = (await context.once(fairTallies)).map(rangeFault).find(Boolean);
    for (const toward of [0, 1]) {
      const dice = { seed: context.seed("extremes"), load: { toward, strength: 1, draws: 8 } };
      fault ??= (await tally(context, extreme, 2, dice)).fault;
    }
    return fault ?? pass();
  }

  async function isUniform(context: Context): Promise<Verdict> {
    const all = await context.once(fairTallies);
    const sound = all.filter((each) => each.min < each.max && !rangeFault(each));
    // Each value of each range is a chance of a false alarm.
    const falseAlarm = FALSE_ALARM / sum(calls.map(sizeOf));
    const verdicts = (sound.length > 0 ? sound : all).flatMap(
      (it) => evenness(it, falseAlarm) ?? [],
    );
    return worstOf(verdicts) ?? skip(first.id);
  }

  return [
    { ...first, falseAlarm: FALSE_ALARM, play: coversRange },
    { ...second, falseAlarm: FALSE_ALARM, play: isUniform },
  ];
}

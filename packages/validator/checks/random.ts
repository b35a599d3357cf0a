import { drawsIn, FALSE_ALARM, isFarFromShare, range, triesNeeded } from "@funfair/checks";
import type { Context, Dice, Verdict } from "@funfair/engine";
import { broke, fail, pass, skip } from "@funfair/engine";

// biome-ignore format: a table
const RANGES = [[1, 6], [0, 1], [-3, 3], [-9, -6], [5, 5], [11, 70]] as const;
/** How many values the ranges hold in all. Each is a chance of a false alarm. */
const VALUES = 80;
/** Enough to show a value that is a quarter rarer than it should be in a small range. */
const FEWEST_CALLS = 4000;

/** The results of many calls with one range. */
interface Tally {
  call: string;
  min: number;
  max: number;
  results: number[];
  drew: boolean;
  /** The failure for a crash, or for a result that is out of range. */
  fault: Verdict | undefined;
}

async function tally(
  { program }: Context,
  min: number,
  max: number,
  times: number,
  dice: Dice,
): Promise<Tally> {
  const method = "getRandomIntWithinRange";
  const call = `${method}(${min}, ${max})`;
  const run = await program.run({
    dice,
    calls: [{ owner: "Validator", method, args: [min, max], times }],
  });
  const shown = run.events.flatMap((event) =>
    event.kind === "return" ? JSON.stringify(event.value) : [],
  );
  const stray = shown.find(
    (text) => !(Number.isInteger(Number(text)) && Number(text) >= min && Number(text) <= max),
  );
  // Thousands of results make no dialogue worth showing. Under loaded dice an overrun proves nothing.
  const crash =
    dice.load && run.ending.kind === "limit" ? undefined : broke({ ...run, events: [] });
  let fault = crash && { ...crash, message: `${call}: ${crash.message}` };
  if (stray)
    fault ??= fail(`${call} returned ${stray}, which is not a whole number from ${min} to ${max}.`);
  return {
    call,
    min,
    max,
    results: crash ? [] : shown.map(Number),
    drew: drawsIn(run.events) > 0,
    fault,
  };
}

/** Reaching both ends assumes that each value has at least a quarter of its even share. */
async function fairTallies(context: Context): Promise<Tally[]> {
  const tallies: Tally[] = [];
  for (const [index, [min, max]] of RANGES.entries()) {
    const needed = triesNeeded({ outcomes: 2 * RANGES.length, chance: 1 / (4 * (max - min + 1)) });
    const times = min === max ? needed : Math.max(needed, FEWEST_CALLS);
    tallies.push(await tally(context, min, max, times, { seed: context.seed("tally", index) }));
    if (tallies.at(-1)?.fault?.cause) break;
  }
  return tallies;
}

function rangeFault({ call, min, max, results, fault }: Tally): Verdict | undefined {
  const missed = [max, min].find((end) => !results.includes(end));
  if (fault || missed === undefined) return fault;
  return fail(`In ${results.length} calls, ${call} never returned ${missed}.`);
}

/** Every result is in range, under fair dice and under the most extreme, and both ends come up. */
export async function coversRange(context: Context): Promise<Verdict> {
  let fault = (await context.once(fairTallies)).map(rangeFault).find(Boolean);
  for (const toward of [0, 1]) {
    const dice = { seed: context.seed("extremes"), load: { toward, strength: 1, draws: 8 } };
    fault ??= (await tally(context, 1, 100_000, 2, dice)).fault;
  }
  return fault ?? pass();
}

/** Judges the values from the lowest seen to the highest, so that a wrong end is not charged again. */
function evenness({ call, min, max, results, drew }: Tally): Verdict | undefined {
  const [lowest, highest] = [Math.min(...results), Math.max(...results)];
  const nearRange = lowest < highest && highest - lowest <= 2 * (max - min);
  if (!nearRange || !results.every(Number.isInteger)) return undefined;
  if (!drew) return fail(`${call} draws no random number.`);
  const [calls, share] = [results.length, 1 / (highest - lowest + 1)];
  for (const value of range(lowest, highest)) {
    const count = results.filter((result) => result === value).length;
    if (!isFarFromShare(count, calls, share, FALSE_ALARM / VALUES)) continue;
    const even = `An even share would be about ${Math.round(calls * share)}.`;
    return fail(`In ${calls} calls, ${call} returned ${value} ${count} times. ${even}`);
  }
  return pass();
}

/** No value comes up far more or less often than its even share. The calls must be independent. */
export async function isUniform(context: Context): Promise<Verdict> {
  const all = await context.once(fairTallies);
  const sound = all.filter((each) => each.min < each.max && !rangeFault(each));
  const verdicts = (sound.length > 0 ? sound : all).flatMap((each) => evenness(each) ?? []);
  return verdicts.find(({ status }) => status === "fail") ?? verdicts[0] ?? skip("random-range");
}

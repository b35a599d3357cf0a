import {
  broke,
  type Context,
  type Dice,
  fail,
  pass,
  skip,
  type Transcript,
  type Verdict,
} from "@funfair/engine";

/** How often one range's calls gave each result. */
interface Tally {
  min: number;
  max: number;
  calls: number;
  /** By the result, as JSON. */
  counts: Map<string, number>;
  transcript: Transcript;
}

/**
 * Ranges, and how many numbers to ask of each.
 *
 * Reaching both ends assumes that each value has at least a quarter of its even share. An end is
 * then missed with a probability of (1 - 1/4n)^calls: under 1e-10 for the widest range and under
 * 1e-30 for the others, so under 2e-10 in all.
 */
const RANGES = [
  { min: 1, max: 6, calls: 4000 },
  { min: 0, max: 1, calls: 1000 },
  { min: -3, max: 3, calls: 4000 },
  { min: -9, max: -6, calls: 2000 },
  { min: 5, max: 5, calls: 20 },
  { min: 11, max: 70, calls: 6000 },
];

/**
 * Evenness assumes that the values are equally likely and the calls independent. By Chernoff's
 * bound a count is then this surprising with a probability under 2e^-30, so with the 80 values of
 * all the ranges a false alarm has a probability under 2e-11.
 */
const TOO_SURPRISING = 30;

async function tally(
  { program }: Context,
  range: (typeof RANGES)[number],
  dice: Dice,
): Promise<Tally> {
  const { min, max, calls } = range;
  const call = { owner: "Validator", method: "getRandomIntWithinRange", args: [min, max] };
  const transcript = await program.run({ dice, calls: [{ ...call, times: calls }] });
  const counts = new Map<string, number>();
  for (const event of transcript.events) {
    if (event.kind !== "return") continue;
    const result = JSON.stringify(event.value);
    counts.set(result, (counts.get(result) ?? 0) + 1);
  }
  // Thousands of results make no dialogue worth showing.
  return {
    ...range,
    counts,
    transcript: {
      ...transcript,
      events: transcript.events.filter(({ kind }) => kind === "draws").slice(0, 1),
    },
  };
}

async function fairTallies(context: Context): Promise<Tally[]> {
  const tallies: Tally[] = [];
  for (const [index, range] of RANGES.entries()) {
    const counted = await tally(context, range, { seed: context.seed("tally", index) });
    tallies.push(counted);
    if (broke(counted.transcript)) break;
  }
  return tallies;
}

function callOf({ min, max }: Tally): string {
  return `getRandomIntWithinRange(${min}, ${max})`;
}

function strayed(counted: Tally): Verdict | undefined {
  const { min, max, counts, transcript } = counted;
  const crash = broke(transcript);
  if (crash) return { ...crash, message: `${callOf(counted)}: ${crash.message}` };
  const stray = [...counts.keys()].find((result) => {
    const value = Number(result);
    return !Number.isInteger(value) || value < min || value > max;
  });
  if (stray === undefined) return undefined;
  return fail(
    `${callOf(counted)} returned ${stray}, which is not a whole number from ${min} to ${max}.`,
  );
}

function missedEnd(counted: Tally): Verdict | undefined {
  const missed = [counted.max, counted.min].find((end) => !counted.counts.has(String(end)));
  if (missed === undefined) return undefined;
  return fail(`In ${counted.calls} calls, ${callOf(counted)} never returned ${missed}.`);
}

/** Every result is in range, under fair dice and under the most extreme, and both ends come up. */
export async function coversRange(context: Context): Promise<Verdict> {
  for (const counted of await context.once(fairTallies)) {
    const wrong = strayed(counted) ?? missedEnd(counted);
    if (wrong) return wrong;
  }
  for (const toward of [0, 1]) {
    const dice = { seed: context.seed("extremes"), load: { toward, strength: 1, draws: 8 } };
    const counted = await tally(context, { min: 1, max: 100_000, calls: 2 }, dice);
    const wrong = counted.transcript.ending.kind !== "limit" && strayed(counted);
    if (wrong) return wrong;
  }
  return pass();
}

/** Minus the logarithm of Chernoff's bound on a count this far from its even share. */
function surprise(count: number, calls: number, share: number): number {
  const term = (seen: number, expected: number): number =>
    seen === 0 ? 0 : seen * Math.log(seen / expected);
  return term(count, calls * share) + term(calls - count, calls * (1 - share));
}

/** Judges the values from the lowest seen to the highest, so that a wrong end is not charged again. */
function unevenness(counted: Tally): Verdict | undefined {
  const { min, max, calls, counts, transcript } = counted;
  const seen = [...counts.keys()].map(Number);
  const [lowest, highest] = [Math.min(...seen), Math.max(...seen)];
  if (!seen.every(Number.isInteger) || lowest >= highest || highest - lowest > 2 * (max - min))
    return undefined;
  if (transcript.events.length === 0) return fail(`${callOf(counted)} draws no random number.`);
  const share = 1 / (highest - lowest + 1);
  for (let value = lowest; value <= highest; value++) {
    const count = counts.get(String(value)) ?? 0;
    if (surprise(count, calls, share) > TOO_SURPRISING) {
      const even = `An even share would be about ${Math.round(calls * share)}.`;
      return fail(
        `In ${calls} calls, ${callOf(counted)} returned ${value} ${count} times. ${even}`,
      );
    }
  }
  return pass();
}

/** No value comes up far more or less often than its even share. */
export async function isUniform(context: Context): Promise<Verdict> {
  const all = (await context.once(fairTallies)).filter(({ transcript }) => !broke(transcript));
  const sound = all.filter((each) => each.min < each.max && !strayed(each) && !missedEnd(each));
  const verdicts = (sound.length > 0 ? sound : all).flatMap((each) => unevenness(each) ?? []);
  return verdicts.find(({ status }) => status === "fail") ?? verdicts[0] ?? skip("random-range");
}

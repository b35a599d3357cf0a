import { overran } from "./budget";
import type { RunOptions } from "./program";
import type { Transcript } from "./transcript";

/**
 * A loop that draws until it gets one number in a hundred outlasts this many draws less than one
 * time in 1e21.
 */
const MANY_DRAWS = 5_000;

/** A short try has this many steps, and so many times those of the program's longest sound run. */
const SHORT_TRY = { steps: 30_000, timesLongest: 20 };

/**
 * Remembers the lines where a program has drawn random numbers without end. Other dice make a new
 * run, which `KnownRunaways` cannot answer. But a run that sticks on such a line again, drawing all
 * the while, need not use its whole budget.
 */
export class EndlessDraws {
  private readonly places = new Set<string>();
  /** The most steps of any run that did not run away. */
  private longest = 0;

  /** Learns from a run that has had every try that it is owed. */
  note(options: RunOptions, transcript: Transcript): void {
    const { ending, steps } = transcript;
    if (ending.kind !== "limit") this.longest = Math.max(this.longest, steps);
    const place = isOrdinary(options) && !options.dice?.load && placeOfDraws(options, transcript);
    if (place) this.places.add(place);
  }

  /** The steps of a short first try, if this run should have one. */
  shortTry(options: RunOptions): number | undefined {
    if (this.places.size === 0 || !isOrdinary(options)) return undefined;
    return SHORT_TRY.steps + SHORT_TRY.timesLongest * (this.longest + loadedDraws(options));
  }

  /** Whether a short try ended in a loop that is known to be endless. */
  recognises(options: RunOptions, transcript: Transcript): boolean {
    const place = placeOfDraws(options, transcript);
    return place !== undefined && this.places.has(place);
  }
}

/** A run that sets its own bounds, calls methods or outlasts its player may draw for long and be sound. */
function isOrdinary({ steps, stopAfter, calls, endOfInput }: RunOptions): boolean {
  return steps === undefined && stopAfter?.draws === undefined && !calls && !endOfInput;
}

function loadedDraws({ dice }: RunOptions): number {
  return dice?.load?.draws ?? 0;
}

/** Where a run used up its steps, if it did so in a long row of fair draws with nothing between them. */
function placeOfDraws(options: RunOptions, transcript: Transcript): string | undefined {
  const { place } = transcript.ending;
  const last = transcript.events.at(-1);
  const drawing = last?.kind === "draws" && last.count >= MANY_DRAWS + loadedDraws(options);
  return overran(transcript) && drawing && place ? `${place.file}:${place.line}` : undefined;
}

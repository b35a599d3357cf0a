import type { Dice } from "@funfair/engine/program";

/** A loaded fraction keeps this far from 0 and 1, so that `fraction * n + 1` cannot round up. */
const MARGIN = 1e-9;
const WORDS = 2 ** 32;
/** Up to this bound, 32 bits leave a bias too small for any run to show. */
const SMALL_BOUND = 2 ** 12;

/** The dice of one run, on the Small Fast Counter generator (sfc32). */
export class Roller {
  private a = 0x1e3779b9;
  private b = 0;
  private c = 0x243f6a88;
  private count = 1;
  private readonly load: Dice["load"];
  private drawn = 0;

  constructor({ seed, load }: Dice) {
    this.b = seed | 0;
    this.load = load;
    for (let warming = 0; warming < 15; warming++) this.word();
  }

  /** A whole number below a bound or, for a bound of 0, a fraction that is never 0. */
  roll(bound: number): number {
    if (this.load && this.isLoaded(this.load)) {
      const share = Math.min(Math.max(this.load.toward, MARGIN), 1 - MARGIN);
      return bound === 0 ? share : Math.floor(share * bound);
    }
    if (bound > 0 && bound <= SMALL_BOUND) return ((this.word() / WORDS) * bound) | 0;
    const fraction = (this.word() + ((this.word() >>> 12) + 0.5) / 2 ** 20) / WORDS;
    return bound === 0 ? fraction : Math.min(bound - 1, Math.floor(fraction * bound));
  }

  private isLoaded({ strength, after = 0, draws }: NonNullable<Dice["load"]>): boolean {
    this.drawn += 1;
    return this.drawn > after && this.drawn <= after + draws && this.word() / WORDS < strength;
  }

  private word(): number {
    const { a, b, c, count } = this;
    const result = (a + b + count) | 0;
    this.a = b ^ (b >>> 9);
    this.b = (c + (c << 3)) | 0;
    this.c = (((c << 21) | (c >>> 11)) + result) | 0;
    this.count = (count + 1) | 0;
    return result >>> 0;
  }
}

import { host } from "./host";
import { Seeded } from "./seeded";

/**
 * Makes random numbers, as Java's `Random` does.
 *
 * @example
 * ```ts
 * const die = new Random().nextInt(6) + 1;
 * die >= 1 && die <= 6; // => true
 * new Random(42).nextInt(100) === new Random(42).nextInt(100); // => true
 * ```
 */
export class Random {
  private readonly seeded: Seeded | undefined;

  /** With a seed, it gives the same numbers every time. */
  constructor(seed?: number) {
    if (seed !== undefined && !Number.isFinite(seed)) {
      throw new RangeError(`A seed must be a number, not ${seed}.`);
    }
    this.seeded = seed === undefined ? undefined : new Seeded(seed);
  }

  /** A whole number from 0 up to but not including `bound`. */
  nextInt(bound: number): number;
  /** A whole number from `origin` up to but not including `bound`. */
  nextInt(origin: number, bound: number): number;
  /** Any whole number from -2147483648 to 2147483647. */
  nextInt(): number;
  nextInt(first?: number, second?: number): number {
    // biome-ignore lint/complexity/noArguments: an undefined bound is a mistake, unlike none at all
    if (arguments.length === 0) return this.draw(2 ** 32) - 2 ** 31;
    const origin = second === undefined ? 0 : (first as number);
    const bound = second ?? (first as number);
    if (Number.isInteger(origin) && Number.isInteger(bound) && origin < bound) {
      if (second === undefined || !this.seeded) return origin + this.draw(bound - origin);
      host().seededDraw?.(bound - origin);
      return this.seeded.between(origin, bound);
    }
    throw new RangeError(`nextInt needs a whole-number bound above ${origin}, but got ${bound}.`);
  }

  /** A fraction from 0 up to but not including 1. */
  nextDouble(): number {
    return this.draw(0);
  }

  /** `true` or `false`, like the toss of a coin. */
  nextBoolean(): boolean {
    return this.draw(2) === 1;
  }

  private draw(bound: number): number {
    if (!this.seeded) return host().random(bound);
    host().seededDraw?.(bound);
    return this.seeded.draw(bound);
  }
}

const HALF = 2 ** 24;
const MULTIPLIER_HIGH = 0x5de;
const MULTIPLIER_LOW = 0xece66d;
const INCREMENT = 11;

/** The 48-bit generator that Java specifies, so that a seed gives the same numbers in both. */
export class Seeded {
  private high: number;
  private low: number;

  constructor(seed: number) {
    const bits = BigInt.asUintN(48, BigInt(Math.trunc(seed)));
    this.high = Number(bits >> 24n) ^ MULTIPLIER_HIGH;
    this.low = Number(bits & 0xffffffn) ^ MULTIPLIER_LOW;
  }

  /** A whole number below `bound`; for a bound of 0, a fraction. */
  draw(bound: number): number {
    if (bound === 0) return (this.bits(26) * 2 ** 27 + this.bits(27)) / 2 ** 53;
    if (bound === 2 ** 32) return (this.bits(32) | 0) + 2 ** 31;
    if (bound > 2 ** 31) return Math.floor(this.draw(0) * bound);
    if ((bound & (bound - 1)) === 0) return Math.floor((this.bits(31) / 2 ** 31) * bound);
    const fairLimit = 2 ** 31 - (2 ** 31 % bound);
    let bits = this.bits(31);
    while (bits >= fairLimit) bits = this.bits(31);
    return bits % bound;
  }

  /** A whole number from `origin` up to `bound`. Java draws it otherwise than one below a bound. */
  between(origin: number, bound: number): number {
    const size = bound - origin;
    if (origin < -(2 ** 31) || bound >= 2 ** 31) return origin + this.draw(size);
    if (Number.isInteger(Math.log2(size))) return origin + (this.bits(32) % size);
    if (size < 2 ** 31) return origin + this.draw(size);
    let drawn = this.bits(32) | 0;
    while (drawn < origin || drawn >= bound) drawn = this.bits(32) | 0;
    return drawn;
  }

  private bits(count: number): number {
    const low = this.low * MULTIPLIER_LOW + INCREMENT;
    const carry = Math.floor(low / HALF);
    this.high = (this.high * MULTIPLIER_LOW + this.low * MULTIPLIER_HIGH + carry) % HALF;
    this.low = low % HALF;
    return Math.floor((this.high * HALF + this.low) / 2 ** (48 - count));
  }
}

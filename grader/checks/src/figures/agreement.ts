import type { PrintedNumber } from "../text/numbers";

/** How closely a printed number must agree with the right value. */
export interface Precision {
  /** It must agree to this many decimals. By default, to those that it shows, and one at least. */
  places?: number;
  /** Or it may be this far from the value. */
  within?: number;
  /** Or it may be out by this share of the value, such as 0.001. */
  withinShare?: number;
  /** It must show exactly this many decimals. */
  decimals?: number;
}

/** One part in 100,000 lets 3.14159 stand for pi, and a float for a double. */
const RAW_SHARE = 1e-5;

/** What binary fractions can add to a difference that is really a half. */
const DUST = 1e-9;

/**
 * Whether a printed number shows a value. A whole number must be exact. A fraction may be rounded,
 * and a half may round either way, since languages differ on that.
 *
 * @example
 * ```ts
 * agrees({ value: 3.14, decimals: 2 }, Math.PI); // => true
 * agrees({ value: 3, decimals: 0 }, Math.PI); // => false
 * ```
 */
export function agrees(
  shown: Pick<PrintedNumber, "value" | "decimals">,
  value: number,
  { within = 0, withinShare = 0, decimals, places = decimals }: Precision = {},
): boolean {
  if (decimals !== undefined && shown.decimals !== decimals) return false;
  if (!Number.isFinite(value)) return Object.is(shown.value, value);
  const size = Math.abs(value);
  const rounding = (digits: number): number => 0.5 * 10 ** -digits;
  const usual =
    places === undefined
      ? Math.max(rounding(Math.max(1, shown.decimals)), size * RAW_SHARE)
      : rounding(places);
  const exact = Number.isInteger(value) && !places;
  const leeway = Math.max(exact ? 0 : usual, within, size * withinShare);
  return Math.abs(shown.value - value) <= leeway + Math.max(DUST, size * 4 * Number.EPSILON);
}

import type { Precision } from "../figures/agreement";
import type { PrintedNumber } from "../text/numbers";

/** How the reference gives a number: whole, as the arithmetic left it, or to so many decimals. */
export type Places = "whole" | "raw" | number;

/** A number that the reference printed. */
export interface Wanted extends Pick<PrintedNumber, "value" | "text"> {
  places: Places;
  /** What the reference had before it rounded, where that is known. */
  unrounded?: number;
}

/** What an author can say about precision. */
export type Leeway = Omit<Precision, "places">;

/**
 * The share by which a value may be out before it is rounded. Both let 3.14159 stand for pi and a
 * float for a double. The second is the smaller, since cents must still count in a large sum.
 */
const SHARE = { raw: 1e-5, rounded: 1e-6 };

/** What binary fractions can add to a difference that is really a half. */
const DUST = 1e-9;

const half = (decimals: number): number => 0.5 * 10 ** -decimals;

function wholeAgrees(shown: PrintedNumber, { value, text, unrounded }: Wanted): boolean {
  // Beyond 2 to the 53rd, numbers that differ can be read as the same value.
  const areLong = !Number.isSafeInteger(value) && !/[.e]/i.test(text + shown.text);
  if (areLong) return shown.text.replace(/[^\d-]/g, "") === text.replace(/[^\d-]/g, "");
  const distance = Math.abs(shown.value - value);
  if (!Number.isInteger(shown.value)) {
    return distance <= Math.min(half(3), DUST + Math.abs(value) * SHARE.rounded);
  }
  const wasHalf = unrounded !== undefined && Math.abs(unrounded - value) <= half(0) + DUST;
  return distance === 0 || (wasHalf && Math.abs(shown.value - unrounded) <= half(0) + DUST);
}

function rawAgrees({ value, decimals }: PrintedNumber, wanted: number): boolean {
  const slack = DUST + Math.abs(wanted) * SHARE.raw;
  const distance = Math.abs(value - wanted);
  // Beginners often cut digits off rather than round, and the digits that they show are right.
  const isCut = decimals >= 2 && Math.abs(value) < Math.abs(wanted);
  return distance <= (isCut ? 2 : 1) * half(Math.max(1, decimals)) + slack;
}

function roundedAgrees(shown: number, { value, unrounded }: Wanted, places: number): boolean {
  const near = (a: number, b: number): boolean =>
    Math.abs(a - b) <= half(places) + DUST + Math.abs(b) * SHARE.rounded;
  // Only the value before rounding shows whether this was a half, which may go either way.
  return (
    near(shown, value) ||
    (unrounded !== undefined && near(value, unrounded) && near(shown, unrounded))
  );
}

/** Whether a student's number shows the reference's. */
export function matches(shown: PrintedNumber, wanted: Wanted, leeway: Leeway): boolean {
  const { value, places } = wanted;
  const { within = 0, withinShare = 0, decimals } = leeway;
  if (!Number.isFinite(value)) return Object.is(shown.value, value);
  if (decimals !== undefined && shown.decimals !== decimals) return false;
  const widened = Math.max(within, Math.abs(value) * withinShare);
  if (widened > 0 && Math.abs(shown.value - value) <= widened + DUST) return true;
  if (places === "whole") return wholeAgrees(shown, wanted);
  if (decimals !== undefined) {
    return roundedAgrees(shown.value, wanted, Math.min(decimals, places === "raw" ? 99 : places));
  }
  return places === "raw" ? rawAgrees(shown, value) : roundedAgrees(shown.value, wanted, places);
}

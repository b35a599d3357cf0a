import { Color } from "./Color";

function describe(value: unknown): string {
  return typeof value === "string" ? `the text "${value}"` : String(value);
}

function advice(value: unknown, otherwise: string): string {
  const missing = value === undefined || Number.isNaN(value);
  return missing ? "Is an array index too large, or a variable still without a value?" : otherwise;
}

/** Programs run without a type check, so a wrong argument is stopped at the line that passed it. */
export function requireNumbers(method: string, values: readonly number[]): void {
  for (const value of values) {
    if (Number.isFinite(value)) continue;
    const next = advice(value, "Pass a number of pixels.");
    throw new TypeError(`${method} needs numbers, but was given ${describe(value)}. ${next}`);
  }
}

/** Like {@link requireNumbers}, for a colour. */
export function requireColor(method: string, value: Color): void {
  if (value instanceof Color) return;
  const next = advice(value, "Try Color.RED or new Color(255, 0, 0).");
  throw new TypeError(`${method} needs a Color, but was given ${describe(value)}. ${next}`);
}

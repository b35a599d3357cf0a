import type { OptionValue } from "@funfair/engine/exercise";

/** A number as people type it: `2.5`, `2,5` or `.5`. `1,000` could mean either, so it is none. */
export function readNumber(text: string): number | undefined {
  const plain = /^(\d+([.,]\d+)?|[.,]\d+)$/.test(text) && !/^[1-9]\d{0,2},\d{3}$/.test(text);
  return plain ? Number(text.replace(",", ".")) : undefined;
}

function readSwitch(text: string): boolean | undefined {
  if (/^(true|yes|on)$/i.test(text)) return true;
  return /^(false|no|off)$/i.test(text) ? false : undefined;
}

/** A check's points, `off`, or `on` for its usual points. */
export function readPoints(text: string): number | "off" | "on" | undefined {
  const on = readSwitch(text);
  if (on !== undefined) return on ? "on" : "off";
  const points = readNumber(text.replace(/\s*(points?|pts?)$/i, ""));
  return points !== undefined && points <= 1e6 ? points : undefined;
}

/** A share from 0 to 1. It needs its percent sign, since `0.5` and `1` could each mean two things. */
export function readShare(text: string): number | undefined {
  const percent = readNumber(text.replace(/\s*%$/, ""));
  if (percent === undefined || percent > 100) return undefined;
  return text.endsWith("%") || percent === 0 ? percent / 100 : undefined;
}

/** The allowed value that a text spells. */
export function readOption(text: string, allowed: readonly OptionValue[]): OptionValue | undefined {
  return allowed.find((value) => {
    if (typeof value === "boolean") return value === readSwitch(text);
    if (typeof value === "number") return value === readNumber(text);
    return value.toLowerCase() === text.toLowerCase();
  });
}

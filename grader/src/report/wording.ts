import { titleOf } from "@funfair/engine/dialect";
import { rounded } from "@funfair/engine/rounded";
import { languages } from "@funfair/runners/languages";

/** Points as people write them: at most two decimals, the same in every locale. */
export function points(value: number): string {
  return String(rounded(value));
}

/** A part of a whole from 0 to 100. A part of nothing is 0. */
export function percent(part: number, whole: number): number {
  return whole > 0 ? Number(Math.min(Math.max((100 * part) / whole, 0), 100).toFixed(4)) : 0;
}

/** A language as people name it; empty when there was no source file. */
export function languageTitle(id: string): string {
  return titleOf(id, languages) ?? (id === "unknown" ? "" : id);
}

import { languages } from "../runners/languages";

/** Points as people write them: at most two decimals, the same in every locale. */
export function points(value: number): string {
  return String(Number(value.toFixed(2)));
}

/** A number with its noun, as in `1 student` and `3 students`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${points(count)} ${count === 1 ? one : many}`;
}

/** A part of a whole from 0 to 100. A part of nothing is 0. */
export function percent(part: number, whole: number): number {
  return whole > 0 ? Number(Math.min(Math.max((100 * part) / whole, 0), 100).toFixed(4)) : 0;
}

/** A language as people name it; empty when there was no source file. */
export function languageTitle(id: string): string {
  return languages.find((language) => language.id === id)?.title ?? (id === "unknown" ? "" : id);
}

import { rounded } from "./rounded";

/**
 * A number with its noun, for a message: `1 flea`, `3 fleas`.
 *
 * @example
 * ```ts
 * counted(1, "flea"); // => "1 flea"
 * counted(3, "die", "dice"); // => "3 dice"
 * ```
 */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${rounded(count)} ${count === 1 ? one : many}`;
}

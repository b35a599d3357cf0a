import { rounded } from "./rounded";

/** A number with its noun, for a message: `1 flea`, `3 fleas`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${rounded(count)} ${count === 1 ? one : many}`;
}

import { sha256 } from "@noble/hashes/sha2";

/** The seed of `check` when none is given. */
export const DEFAULT_SEED = 7;

/** A 32-bit seed for one purpose. Student code sees only these, never the grading's own seed. */
export function deriveSeed(seed: number, label: string, index = 0): number {
  return new DataView(sha256(`${seed} ${label} ${index}`).buffer).getUint32(0);
}

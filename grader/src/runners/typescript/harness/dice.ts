import type { Dice } from "../../../engine/program";

/** A loaded fraction keeps this far from 0 and 1, so that `fraction * n + 1` cannot round up. */
const MARGIN = 1e-9;
const WORDS = 2 ** 32;

/** Small Fast Counter (sfc32): 32 random bits a call. */
function generator(seed: number): () => number {
  const state = Int32Array.of(0x9e3779b9, seed, 0x243f6a88, 1);
  const next = (): number => {
    const b = state[1] as number;
    const c = state[2] as number;
    const count = state[3] as number;
    const result = ((state[0] as number) + b + count) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + result;
    state[3] = count + 1;
    return result >>> 0;
  };
  for (let warming = 0; warming < 15; warming++) next();
  return next;
}

/** Draws a whole number below a bound or, for a bound of 0, a fraction that is never 0. */
export function roller({ seed, load }: Dice): (bound: number) => number {
  const next = generator(seed);
  const fraction = (): number => (next() + ((next() >>> 12) + 0.5) / 2 ** 20) / WORDS;
  const scaled = (share: number, bound: number): number =>
    bound === 0 ? share : Math.min(bound - 1, Math.floor(share * bound));
  if (!load) return (bound) => scaled(fraction(), bound);

  const { toward, strength, after = 0, draws } = load;
  const target = Math.min(Math.max(toward, MARGIN), 1 - MARGIN);
  let drawn = 0;
  return (bound) => {
    drawn += 1;
    const loaded = drawn > after && drawn <= after + draws && next() / WORDS < strength;
    if (!loaded) return scaled(fraction(), bound);
    return bound === 0 ? target : scaled(toward, bound);
  };
}

/** Chris Doty-Humphrey's "small fast counting" generator. */
const state = new Int32Array(4);

/** Starts it from `Math.random`. Done on import, these draws would count as a graded program's. */
export function startQuickRandom(): void {
  for (const at of state.keys()) state[at] = Math.random() * 2 ** 32;
}

/**
 * A whole number from 0 up to but not including `bound`. Simulations draw millions of these, and
 * the engine can inline this where it cannot inline `Math.random`, which takes twice as long.
 */
export function quickRandom(bound: number): number {
  if (bound > 2 ** 16) return Math.floor(Math.random() * bound);
  const a = state[0] as number;
  const b = state[1] as number;
  const c = state[2] as number;
  const counter = state[3] as number;
  const bits = (a + b + counter) | 0;
  state[0] = b ^ (b >>> 9);
  state[1] = c + (c << 3);
  state[2] = ((c << 21) | (c >>> 11)) + bits;
  state[3] = counter + 1;
  // This is bits * bound / 2 ** 32, taken in two halves so that it stays in quick integers.
  const carried = Math.imul(bits & 0xffff, bound) >>> 16;
  return (Math.imul(bits >>> 16, bound) + carried) >>> 16;
}

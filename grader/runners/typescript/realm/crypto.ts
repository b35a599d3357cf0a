import { realmHost } from "./host";
import { bufferFunctions } from "./text-buffers";

/** A whole number from `first` up to but not including `second`; with one argument, from 0. */
function randomInt(first: number, second?: number): number {
  const [min, max] = second === undefined ? [0, first] : [first, second];
  if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max) || max <= min) {
    throw new RangeError(
      `randomInt needs whole numbers with min below max. Received ${min}, ${max}`,
    );
  }
  return min + realmHost.random(max - min);
}

function getRandomValues(values: Uint8Array): Uint8Array {
  const bound = 2 ** (8 * values.BYTES_PER_ELEMENT);
  for (let at = 0; at < values.length; at++) values[at] = realmHost.random(bound);
  return values;
}

/** The random numbers of `node:crypto` and of the global `crypto`, which come from the run's dice. */
export function createCrypto(): object {
  return {
    randomInt: randomInt.bind(null),
    getRandomValues: getRandomValues.bind(null),
    randomBytes: (size: number): object => getRandomValues(bufferFunctions.alloc(size)),
  };
}

import { toValue } from "./values";

function shown(value: unknown): string {
  return JSON.stringify(toValue(value));
}

/** One run's `node:assert`, with the parts by which students test their own functions. */
export function createAssert(): object {
  function ok(holds: unknown, message: unknown = "The assertion does not hold"): void {
    if (!holds) throw Object.assign(new Error(`${message}`), { name: "AssertionError" });
  }
  const comparing =
    (holds: (actual: unknown, expected: unknown) => boolean, sign: string) =>
    (actual: unknown, expected: unknown, message?: unknown): void => {
      if (!holds(actual, expected))
        ok(false, message ?? `${shown(actual)} ${sign} ${shown(expected)}`);
    };
  function throws(action: () => unknown): void {
    try {
      action();
    } catch {
      return;
    }
    ok(false, "Missing expected exception.");
  }
  // biome-ignore lint/suspicious/noDoubleEquals: this is what `assert.equal` means
  const isLike = (one: unknown, other: unknown): boolean => one == other || Object.is(one, other);
  const deepEqual = comparing((one, other) => shown(one) === shown(other), "!==");
  return Object.assign(ok, {
    ...{ ok, strict: ok, throws, deepEqual, deepStrictEqual: deepEqual },
    equal: comparing(isLike, "!="),
    notEqual: comparing((one, other) => !isLike(one, other), "=="),
    strictEqual: comparing(Object.is, "!=="),
    notStrictEqual: comparing((one, other) => !Object.is(one, other), "==="),
    fail: (message?: unknown): void => ok(false, message),
  });
}

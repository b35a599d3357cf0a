import { reachable } from "./baseline";

/**
 * Node makes a few errors in the harness's own realm, such as when the stack overflows while it
 * formats a trace. Code generation is off, and this freezes all that such an error leads to, so one
 * that reaches a program is of no use to it. `--frozen-intrinsics` would slow every hot loop.
 */
export function lockDown(): void {
  const iterators = [[].keys(), ""[Symbol.iterator](), "".matchAll(/(?:)/g), new Map().keys()];
  const kinds = [
    RangeError,
    TypeError,
    SyntaxError,
    Array,
    String,
    Number,
    Boolean,
    Symbol,
    BigInt,
  ];
  const roots = [...kinds, RegExp, Promise, Map, ...iterators.map(Object.getPrototypeOf)];
  for (const object of reachable(roots)) Object.freeze(object);
}

/** Samples of the built-in kinds whose prototypes have no global name. */
export function unnamedKinds(): object[] {
  const iterator = [][Symbol.iterator]() as { drop?(count: number): object };
  const { Iterator } = globalThis as { Iterator?: { from(source: object): object } };
  return [
    iterator,
    iterator.drop?.(0) ?? {},
    Iterator?.from({ next: () => ({ done: true }) }) ?? {},
    ""[Symbol.iterator](),
    "".matchAll(/(?:)/g),
    new Map().keys(),
    new Set().keys(),
    async () => {},
    function* () {},
    async function* () {},
  ].map((sample) => Object.getPrototypeOf(sample));
}

/** The built-in objects that programs extend, patch or inherit from. The rest can be frozen. */
export function changeableParts(): object[] {
  const extended = [Object, Function, Array, String, Number, Map, Set, Date, RegExp, Promise];
  const prototypes: object[] = [...extended, Error, RangeError, TypeError, SyntaxError].map(
    (kind) => kind.prototype,
  );
  // Stores into a typed array are many times slower when any of its prototypes is frozen.
  const typed = [
    Int8Array,
    Int16Array,
    Int32Array,
    Uint8Array,
    Uint16Array,
    Uint32Array,
    Float32Array,
    Float64Array,
  ];
  prototypes.push(
    ...typed.map((kind) => kind.prototype),
    Object.getPrototypeOf(Int8Array.prototype),
  );
  const sharedInput = Reflect.get(globalThis, Symbol.for("funfair.host"));
  return [
    globalThis,
    Math,
    console,
    Object,
    Array,
    String,
    Number,
    Date,
    Error,
    sharedInput,
    ...prototypes,
  ];
}

interface Snapshot {
  object: object;
  prototype: object | null;
  extensible: boolean;
  keys: PropertyKey[];
  properties: PropertyDescriptor[];
}

function snapshot(object: object): Snapshot {
  const keys = Reflect.ownKeys(object);
  return {
    object,
    prototype: Object.getPrototypeOf(object),
    extensible: Object.isExtensible(object),
    keys,
    properties: keys.map((key) => Object.getOwnPropertyDescriptor(object, key) ?? {}),
  };
}

function sameProperty(was: PropertyDescriptor, is: PropertyDescriptor | undefined): boolean {
  return (
    is !== undefined &&
    Object.is(was.value, is.value) &&
    was.get === is.get &&
    was.set === is.set &&
    was.writable === is.writable &&
    was.enumerable === is.enumerable &&
    was.configurable === is.configurable
  );
}

function holds({ object, prototype, extensible, keys, properties }: Snapshot): boolean {
  const now = Reflect.ownKeys(object);
  return (
    now.length === keys.length &&
    Object.getPrototypeOf(object) === prototype &&
    Object.isExtensible(object) === extensible &&
    properties.every((was, index) => {
      const key = keys[index] as PropertyKey;
      return now[index] === key && sameProperty(was, Object.getOwnPropertyDescriptor(object, key));
    })
  );
}

/** Methods such as `Math.floor` are most of the objects, and no program has reason to alter one. */
function isMethod(object: object): boolean {
  const parent = Object.getPrototypeOf(object);
  return typeof parent === "function" && !Object.hasOwn(object, "prototype");
}

/**
 * Notes every object that can be reached from the roots, and returns a test of whether all are
 * still exactly as they were. Methods are frozen instead, which makes the test quick.
 */
export function baseline(roots: readonly object[]): () => boolean {
  const reached = new Set<object>();
  const reach = (value: unknown): void => {
    if (Object(value) === value) reached.add(value as object);
  };
  for (let index = 0; index < roots.length; index++) reach(roots[index]);
  const changeable: Snapshot[] = [];
  for (const object of reached) {
    if (isMethod(object)) Object.freeze(object);
    const noted = snapshot(object);
    reach(noted.prototype);
    for (const { value, get, set } of noted.properties) {
      reach(value);
      reach(get);
      reach(set);
    }
    if (!Object.isFrozen(object)) changeable.push(noted);
  }
  return () => changeable.every(holds);
}

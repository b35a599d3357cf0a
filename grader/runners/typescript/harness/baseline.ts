import type { Runtime } from "../port";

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

/** Every object that a chain of properties and prototypes leads to from the roots. */
export function reachable(roots: readonly object[]): Set<object> {
  const reached = new Set<object>();
  const reach = (value: unknown): void => {
    if (Object(value) === value) reached.add(value as object);
  };
  for (let index = 0; index < roots.length; index++) reach(roots[index]);
  for (const object of reached) {
    const { prototype, properties } = snapshot(object);
    reach(prototype);
    for (const { value, get, set } of properties) {
      reach(value);
      reach(get);
      reach(set);
    }
  }
  return reached;
}

/**
 * Freezes all that can be reached from the `lasting` objects, except the `changeable` ones, and
 * returns a test of whether those are still exactly as they were.
 */
export function baseline({
  lasting,
  changeable,
}: Pick<Runtime, "lasting" | "changeable">): () => boolean {
  const spared = new Set(changeable);
  for (const object of reachable(lasting)) if (!spared.has(object)) Object.freeze(object);
  const snapshots = [...spared].map(snapshot);
  return () => snapshots.every(holds);
}

/** Shorter lists are left out, and longer ones keep only their end. */
const SHORTEST = 400;
const LONGEST = 36_000;
const MOST_VISITS = 1_000_000;
const DEEPEST = 6;
/** The slots of so short an array mean different things, as in `[row, column]`. */
const SLOTS = 4;

/** The values at the end of one path, and the paths that go on from it. */
interface Path {
  values: number[];
  onward: Map<string, Path>;
}

function to({ onward }: Path, step: string): Path {
  let next = onward.get(step);
  if (!next) {
    next = { values: [], onward: new Map() };
    onward.set(step, next);
  }
  return next;
}

function itemsOf(value: object): ArrayLike<unknown> | undefined {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return value as ArrayLike<unknown>;
  return value instanceof Map || value instanceof Set ? [...value.values()] : undefined;
}

export function isContainer(value: unknown): value is object {
  if (typeof value !== "object" || value === null) return false;
  return Array.isArray(value) || ArrayBuffer.isView(value) || value instanceof Map;
}

/**
 * Lays a container out as lists of whole numbers: one list for all the values that are reached the
 * same way, such as `[][]`, `[].row` or `[][].size`.
 */
export function inventory(name: string, container: unknown): { name: string; values: number[] }[] {
  const root: Path = { values: [], onward: new Map() };
  const shared = new Set<unknown>();
  let visits = 0;

  function visit(value: unknown, path: Path, depth: number): void {
    if (++visits > MOST_VISITS || depth > DEEPEST) return;
    if (typeof value === "number" || typeof value === "boolean") path.values.push(+value | 0);
    if (typeof value !== "object" || value === null) return;
    const items = itemsOf(value);
    if (!items) {
      for (const [field, held] of Object.entries(value)) {
        // An object may point back to the whole grid, or to its neighbours.
        if (isContainer(held) && shared.size === shared.add(held).size) continue;
        if (held?.constructor !== value.constructor || value.constructor === Object) {
          visit(held, to(path, `.${field}`), depth + 1);
        }
      }
      return;
    }
    to(path, ".size").values.push(items.length);
    const every = items.length > SLOTS ? to(path, "[]") : undefined;
    for (let at = 0; at < items.length && visits <= MOST_VISITS; at++) {
      visit(items[at], every ?? to(path, `[${at}]`), depth + 1);
    }
  }

  const collect = (
    name: string,
    { values, onward }: Path,
  ): { name: string; values: number[] }[] => [
    ...(values.length >= SHORTEST ? [{ name, values: values.slice(-LONGEST) }] : []),
    ...[...onward].flatMap(([step, next]) => collect(name + step, next)),
  ];
  visit(container, root, 0);
  return collect(name, root);
}

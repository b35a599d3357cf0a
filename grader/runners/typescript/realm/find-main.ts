import type { Modules } from "./modules";

type Main = (args: string[]) => unknown;
type Holder = Record<string, unknown>;

function isPlainFunction(value: unknown): value is Main {
  return typeof value === "function" && !/^class\b/.test(Function.prototype.toString.call(value));
}

function mainOf(holder: Holder): Main | undefined {
  return Object.getOwnPropertyNames(holder)
    .filter((name) => name.toLowerCase() === "main")
    .map((name) => holder[name])
    .find(isPlainFunction);
}

/** Starts a file's `main`, in any letter case, static or not; failing that, its default export. */
export function findMain(modules: Modules, path: string): (() => unknown) | undefined {
  const holders = modules.holders(path, "");
  for (const holder of holders) {
    const main = mainOf(holder);
    if (main) return () => main.call(holder, []);
  }
  for (const holder of holders) {
    const main = typeof holder === "function" && mainOf(holder["prototype" as never] ?? {});
    if (main) return () => main.call(Reflect.construct(holder as never, []), []);
  }
  const { exports } = modules.load(path);
  const fallback = [exports?.default, exports].find(isPlainFunction);
  return fallback && (() => fallback([]));
}

import { isClass } from "./members";
import type { Modules } from "./modules";

type Main = (args: string[]) => unknown;
type Holder = Record<string, unknown>;

function isPlainFunction(value: unknown): value is Main {
  return typeof value === "function" && !isClass(value);
}

function mainOf(holder: Holder): Main | undefined {
  return Object.getOwnPropertyNames(holder)
    .filter((name) => name.toLowerCase() === "main")
    .map((name) => holder[name])
    .find(isPlainFunction);
}

/** Starts a file's `main`, in any letter case, static or not; failing that, its default export. */
export function findMain(
  modules: Modules,
  path: string,
  args: string[],
): (() => unknown) | undefined {
  const holders = modules.holders(path, "");
  for (const holder of holders) {
    const main = mainOf(holder);
    if (main) return () => main.call(holder, args);
  }
  for (const holder of holders) {
    const main = typeof holder === "function" && mainOf(holder["prototype" as never] ?? {});
    if (main) return () => main.call(Reflect.construct(holder as never, []), args);
  }
  const { exports } = modules.load(path);
  const fallback = [exports?.default, exports].find(isPlainFunction);
  return fallback && (() => fallback(args));
}

import { setHost } from "@funfair/basics/host";
import type { Hooks, Port, Runtime } from "../port";
import { resetClock } from "./clock";
import { close, halt, isOver, open, plugInto, step, through } from "./gate";
import { installGlobals } from "./globals";
import { activity, realmHost } from "./host";
import { changeableParts, unnamedKinds } from "./lasting";
import { Modules } from "./modules";
import { createProcess } from "./process";
import { lastingParts } from "./stand-ins";
import { fireTimer, resetTimers } from "./timers";
import { toValue } from "./values";

/** All that belongs to one run. */
interface Run {
  entry: string | undefined;
  modules: Modules;
  process?: object;
  started: boolean;
  thrown?: { value: unknown; from: Error };
}

let run: Run;

const hooks: Hooks = Object.freeze({
  step,
  thrown(value: unknown): unknown {
    if (!(value instanceof Error)) run.thrown = { value, from: new Error() };
    return value;
  },
  skipsMain(inEntry: boolean): boolean {
    run.started ||= inEntry;
    return run.entry === undefined;
  },
  declared(path: string, names: Record<string, unknown>): void {
    run.modules.load(`${path}`).declared = names;
  },
});

function describe(reason: unknown): [description: string, stack: string] {
  try {
    if (reason instanceof Error) return [`${reason.name}: ${reason.message}`, `${reason.stack}`];
    const stack = run.thrown && run.thrown.value === reason ? run.thrown.from.stack : "";
    return [`It threw ${JSON.stringify(reason) ?? String(reason)}`, `${stack}`];
  } catch {
    return ["It threw something that cannot be printed", ""];
  }
}

function fail(reason: unknown): void {
  if (isOver()) return;
  try {
    const described = describe(reason);
    through((port) => port.crash(described[0], described[1]));
  } catch {
    // Ending a run always throws.
  }
}

function attempt(action: () => unknown): boolean {
  try {
    return !isOver() && action() === true;
  } catch (reason) {
    fail(reason);
    return false;
  }
}

/** A `main` in any letter case, static or not; failing that, a default export. */
function findMain(path: string): (() => unknown) | undefined {
  const holders = run.modules.holders(path, "");
  const isMain = (name: string): boolean => name.toLowerCase() === "main";
  const isPlainFunction = (value: unknown): value is (args: string[]) => unknown =>
    typeof value === "function" && !/^class\b/.test(Function.prototype.toString.call(value));
  const mainOf = (holder: Record<string, unknown>): string | undefined =>
    Object.getOwnPropertyNames(holder).find(
      (name) => isMain(name) && isPlainFunction(holder[name]),
    );
  for (const holder of holders) {
    const name = mainOf(holder);
    if (name) return () => Reflect.apply(holder[name] as () => unknown, holder, [[]]);
  }
  for (const holder of holders) {
    const name = holder.prototype && mainOf(holder.prototype as Record<string, unknown>);
    if (name)
      return () =>
        new (holder as unknown as new () => Record<string, (args: string[]) => unknown>)()[name]?.(
          [],
        );
  }
  const { exports } = run.modules.load(path);
  const fallback = [exports?.default, exports].find(isPlainFunction);
  return fallback && (() => fallback([]));
}

function start(path: string, startsItself: boolean): void {
  if (run.started || activity.seen) return;
  const main = findMain(path);
  if (main) main();
  else if (!startsItself) halt("missing", "main");
}

function report(result: unknown): void {
  const json = `${JSON.stringify(toValue(result))}`;
  through((port) => port.returned(json));
}

function call(path: string, owner: string, method: string, argsJson: string): boolean {
  const holder = run.modules.holders(path, owner).find((it) => typeof it[method] === "function");
  if (!holder) halt("missing", `${owner}.${method}`);
  const result = Reflect.apply(holder[method] as () => unknown, holder, JSON.parse(argsJson));
  if (result instanceof Promise) result.then(report).catch(fail);
  else report(result);
  return result instanceof Promise;
}

function reset(entry: string | undefined): void {
  run = { entry, modules: new Modules(hooks, entry), started: false };
  activity.seen = false;
  resetClock();
  resetTimers();
  // The last match is visible as `RegExp.lastMatch`.
  /(?:)/.exec("");
}

/** Prepares the context that this script runs in. The harness puts each run's port in the socket. */
export function createRuntime(socket: { port: Port }): Runtime {
  plugInto(socket);
  installGlobals(() => (run.process ??= createProcess(run.entry)));
  setHost(realmHost);
  return {
    begin(steps, entry) {
      reset(entry);
      open(steps);
    },
    load: (path) => attempt(() => run.modules.load(path)),
    start: (path, startsItself) => attempt(() => start(path, startsItself)),
    call: (path, owner, method, json) => attempt(() => call(path, owner, method, json)),
    fireTimer: () => attempt(fireTimer),
    fail,
    finish() {
      const steps = close();
      try {
        setHost(realmHost);
      } catch {
        // The program has tampered with the host, so this realm will not be used again.
      }
      return steps;
    },
    lasting: [globalThis, hooks, ...lastingParts, new Error(), ...unnamedKinds()],
    changeable: changeableParts(),
  };
}

import { setHost } from "@funfair/basics/host";
import type { Beginning, Hooks, Port, Runtime, Typing } from "../port";
import { Calls } from "./calls";
import { resetClock } from "./clock";
import type { Emitter } from "./emitter";
import { nextEvent, resetEventLoop } from "./event-loop";
import { setProgramFolder } from "./files";
import { findMain } from "./find-main";
import { close, halt, isOver, open, plugInto, step, through } from "./gate";
import { installGlobals } from "./globals";
import { activity, realmHost } from "./host";
import { resetKeyboard } from "./keyboard";
import { changeableParts, unnamedKinds } from "./lasting";
import { Modules } from "./modules";
import { announceExit, createProcess } from "./process";
import { lastingParts } from "./stand-ins";
import { resetTimers } from "./timers";
import { watch } from "./watch";

/** All that belongs to one run. */
interface Run {
  entry: string | undefined;
  args: readonly string[];
  modules: Modules;
  calls: Calls;
  process?: Emitter;
  started: boolean;
  /** Whether a file is being loaded only for its methods. */
  holdingBack: boolean;
  thrown?: { value: unknown; from: Error };
}

let run: Run;

const hooks: Hooks = Object.freeze({
  step,
  keep: (value: unknown, place: string): unknown => watch.keep(value, place),
  thrown(value: unknown): unknown {
    if (!(value instanceof Error)) run.thrown = { value, from: new Error() };
    return value;
  },
  skipsMain(inEntry: boolean): boolean {
    run.started ||= inEntry;
    return run.holdingBack;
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

function load(path: string): void {
  run.holdingBack = run.entry === undefined;
  run.modules.load(path);
}

function start(path: string, startsItself: boolean): void {
  if (run.started) return;
  const main = findMain(run.modules, path, [...run.args]);
  const played = activity.seen && (startsItself || !main);
  if (main && !played) main();
  else if (!played && !startsItself) halt("missing", "main");
}

function call(path: string, callJson: string, index: number): boolean {
  run.holdingBack = false;
  return run.calls.make(path, JSON.parse(callJson), index);
}

/** A program that waits for nothing, even with the keyboard free to it, has come to its end. */
function goOn(typing: Typing): boolean {
  if (nextEvent(typing)) return true;
  if (typing === "always" && run.process) announceExit(run.process, 0);
  return false;
}

function reset({ entry, args, privates, trace }: Beginning): void {
  const modules = new Modules(hooks, entry);
  const calls = new Calls({ modules, privates, trace, describe, fail });
  run = { entry, args, modules, calls, started: false, holdingBack: false };
  activity.seen = false;
  resetClock();
  activity.prints = 0;
  resetTimers();
  resetKeyboard();
  resetEventLoop();
  // The last match is visible as `RegExp.lastMatch`.
  /(?:)/.exec("");
}

/** Prepares the context that this script runs in. The harness puts each run's port in the socket. */
export function createRuntime(socket: { port: Port }): Runtime {
  plugInto(socket);
  installGlobals(() => (run.process ??= createProcess(run.entry, run.args)));
  setHost(realmHost);
  return {
    begin(steps, json) {
      const beginning: Beginning = JSON.parse(json);
      watch.reset(beginning.watch);
      reset(beginning);
      setProgramFolder(beginning.programFolder);
      open(steps);
    },
    load: (path) => attempt(() => load(path)),
    start: (path, startsItself) => attempt(() => start(path, startsItself)),
    call: (path, json, index) => attempt(() => call(path, json, index)),
    nextEvent: (typing) => attempt(() => goOn(typing)),
    fail,
    finish() {
      attempt(watch.report);
      watch.reset(false);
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

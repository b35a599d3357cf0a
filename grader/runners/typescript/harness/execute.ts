import type { Call } from "@funfair/engine/program";
import type { Ending } from "@funfair/engine/transcript";
import type { Code, Module } from "../code";
import type { Beginning, Typing } from "../port";
import { type Outcome, openPort } from "./open-port";
import type { Realm } from "./realms";
import type { World } from "./world";

export interface Plan {
  /** Allowed between two lines of input. */
  steps: number;
  /** Made in place of running the program. */
  calls?: readonly Call[];
  /** Whether to follow the calls closely, and go on after one that throws. */
  trace?: boolean;
  /** The command-line arguments. */
  args?: readonly string[];
  /** Whether to report the numbers that the program keeps. */
  watch?: boolean;
}

/** The file most likely to hold a method, even when its class or the file is misnamed. */
function holderOf({ modules }: Code, { owner, method }: Call): Module | undefined {
  const isOwner = (name: string): boolean => name.toLowerCase() === owner.toLowerCase();
  const having = modules.filter(({ methods }) => methods.some(({ name }) => name === method));
  return (
    having.find(({ methods }) => methods.some((it) => it.name === method && isOwner(it.owner))) ??
    modules.find(({ classes }) => classes.some(isOwner)) ??
    modules.find(({ name }) => isOwner(name)) ??
    having[0]
  );
}

/** Runs a program once, until it has nothing left to do or something ends it. */
export async function execute(
  realm: Realm,
  code: Code,
  world: World,
  plan: Plan,
): Promise<{ ending: Ending; steps: number; exitCode: number }> {
  const { runtime } = realm;
  const outcome: Outcome = { exitCode: 0 };
  const ended = (): Ending | undefined => world.ending ?? outcome.ending;

  /** Lets promises, timers and input run their course. */
  async function settle(typing: Typing): Promise<void> {
    do await new Promise(setImmediate);
    while (runtime.nextEvent(typing));
  }

  async function call(wanted: Call, index: number): Promise<void> {
    const { owner, method, on, times = 1 } = wanted;
    const path = on === undefined ? holderOf(code, wanted)?.path : code.entry;
    if (path === undefined) {
      const detail = method === "new" ? `The class ${owner}` : `${owner}.${method}`;
      outcome.ending = { kind: "missing", detail };
      return;
    }
    if (on === undefined) {
      runtime.load(path);
      await settle("never");
    }
    const json = JSON.stringify(wanted);
    for (let made = 0; made < times && !ended(); made++) {
      if (runtime.call(path, json, index)) await settle("if-heard");
    }
  }

  const fail = (reason: unknown): void => runtime.fail(reason);
  process.on("unhandledRejection", fail);
  realm.connect(openPort(realm, code, world, outcome));
  const { args = [], watch = false, trace = false } = plan;
  const entry = plan.calls ? undefined : code.entry;
  const programFolder = code.entry.replace(/\/?[^/]*$/, "");
  const beginning: Beginning = {
    entry,
    programFolder,
    args,
    watch,
    trace,
    privates: code.privates,
  };
  runtime.begin(plan.steps, JSON.stringify(beginning));
  if (plan.calls) {
    for (const [index, wanted] of plan.calls.entries()) if (!ended()) await call(wanted, index);
  } else {
    runtime.load(code.entry);
    await settle("if-heard");
    runtime.start(code.entry, code.startsItself);
  }
  await settle(plan.calls ? "never" : "always");
  process.off("unhandledRejection", fail);
  const steps = runtime.finish();
  return { ending: ended() ?? { kind: "finished" }, steps, exitCode: outcome.exitCode };
}

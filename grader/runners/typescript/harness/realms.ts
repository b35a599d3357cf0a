import { type Context, constants, createContext, Script } from "node:vm";
import { HOME, type Module, type RealmScripts } from "../code";
import type { ModuleFunction, Port, Runtime } from "../port";
import { baseline } from "./baseline";

/** A `vm` context with the runtime in it. */
export interface Realm {
  runtime: Runtime;
  /** Points the runtime at the next run's port. */
  connect(port: Port): void;
  /** One of the student's files, or a library by name, ready to be run in this realm. */
  compiled(module: Module | string): ModuleFunction;
}

function remembered<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Value;
  };
}

/** An ordinary context intercepts every global look-up, which slows hot loops several times. */
function newContext(): Context {
  const global = constants?.DONT_CONTEXTIFY ?? Object.create(null);
  return createContext(global, { codeGeneration: { strings: false, wasm: false } });
}

/**
 * Hands out realms in their first state. Each run evaluates its modules anew, so all that can
 * outlive it is a change to the built-in objects. A realm that is found unchanged is used again,
 * which keeps its optimised code; after the first that is not, every run gets a new one.
 */
export class Realms {
  private readonly runtime: Script;
  private readonly script: (module: Module | string) => Script;
  private kept: { realm: Realm; unchanged(): boolean } | undefined;
  private reusing = true;

  constructor({ runtime, libraries }: RealmScripts) {
    this.runtime = new Script(runtime, { filename: "funfair" });
    this.script = remembered((module) =>
      typeof module === "string"
        ? new Script(libraries[module]?.script ?? "", { filename: module })
        : new Script(module.script, { filename: HOME + module.path }),
    );
  }

  fresh(): Realm {
    if (this.kept?.unchanged()) return this.kept.realm;
    this.reusing &&= !this.kept;
    const realm = this.create();
    this.kept = this.reusing ? { realm, unchanged: baseline(realm.runtime) } : undefined;
    return realm;
  }

  private create(): Realm {
    const context = newContext();
    const socket: { port?: Port } = {};
    return {
      runtime: this.runtime.runInContext(context)(socket),
      connect(port: Port): void {
        socket.port = port;
      },
      compiled: remembered((module) => this.script(module).runInContext(context)),
    };
  }
}

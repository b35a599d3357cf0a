import { HOME, type Module, type RealmScripts } from "../code";
import { baseline } from "../harness/baseline";
import type { Realm } from "../harness/realms";
import type { ModuleFunction, Port, Runtime } from "../port";
import { makeBare } from "./bare";

/** A worker's own global scope, with the runtime in it. */
export interface WorkerRealm extends Realm {
  /** Undoes what a run did to the built-in objects. False if that could not be done. */
  restore(): boolean;
  /** The path of the file that a stack trace knows by this name. */
  pathOf(traced: string): string;
}

/** A function that gives an object back the properties that it has now. */
function restorer(object: object): () => void {
  const properties = Object.getOwnPropertyDescriptors(object);
  const keys = new Set(Reflect.ownKeys(object));
  return () => {
    for (const key of Reflect.ownKeys(object)) {
      if (!keys.has(key)) Reflect.deleteProperty(object, key);
    }
    Object.defineProperties(object, properties);
  };
}

/** Turns this worker into a realm. There is no second one to be had, so it is cleaned between runs. */
export function workerRealm({ runtime: runtimeScript, libraries }: RealmScripts): WorkerRealm {
  const evaluate = makeBare();
  const socket: { port?: Port } = {};
  const runtime = (evaluate(runtimeScript) as (socket: object) => Runtime)(socket);
  const unchanged = baseline(runtime);
  const restorers = runtime.changeable.map(restorer);
  const made = new Map<Module | string, unknown>();
  const paths = new Map<string, string>();

  function scriptOf(module: Module | string): string {
    if (typeof module === "string") return libraries[module]?.script ?? "";
    // The name in a `sourceURL` comment may hold no space or quote.
    const traced = module.path.replace(/[\s"'%]/g, (mark) => `%${mark.charCodeAt(0)}`);
    paths.set(traced, module.path);
    return `${module.script}\n//# sourceURL=${HOME}${traced}`;
  }

  return {
    runtime,
    connect(port) {
      socket.port = port;
    },
    compiled(module) {
      if (!made.has(module)) made.set(module, evaluate(scriptOf(module)));
      return made.get(module) as ModuleFunction;
    },
    pathOf: (traced) => paths.get(traced) ?? traced,
    restore() {
      try {
        if (unchanged()) return true;
        for (const restore of restorers) restore();
        return unchanged();
      } catch {
        return false;
      }
    },
  };
}

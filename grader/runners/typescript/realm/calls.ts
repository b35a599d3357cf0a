import type { Call } from "@funfair/engine/program";
import type { ReturnEvent, Value } from "@funfair/engine/transcript";
import { isOver, through } from "./gate";
import { findInFile, findOnObject, isClass } from "./members";
import type { Modules } from "./modules";
import { toValue } from "./values";

/** The name in `{ object: name }`, which stands for a kept object. */
function keptName(value: Value): string | undefined {
  const name = (value as { object?: unknown } | null)?.object;
  return typeof name === "string" && Object.keys(value as object).length === 1 ? name : undefined;
}

function namesIn(value: Value): string[] {
  return Array.isArray(value) ? value.flatMap(namesIn) : [keptName(value) ?? []].flat();
}

function asCode(value: Value): string {
  if (Array.isArray(value)) return `[${value.map(asCode).join(", ")}]`;
  return keptName(value) ?? JSON.stringify(value);
}

/** The classes of an error, the nearest first. Anything else that is thrown counts as an `Error`. */
function typesOf(reason: unknown): string[] {
  if (!(reason instanceof Error)) return ["Error"];
  const types: string[] = [];
  for (
    let it = Object.getPrototypeOf(reason);
    it !== Object.prototype;
    it = Object.getPrototypeOf(it)
  ) {
    types.push(`${it.constructor.name}`);
  }
  return types;
}

/** What the calls of one run need of it. */
export interface Caller {
  modules: Modules;
  /** The members that were declared private, as `Class.name`. */
  privates: readonly string[];
  trace: boolean;
  describe(reason: unknown): [description: string, stack: string];
  /** Ends the run with an error. */
  fail(reason: unknown): void;
}

/** Makes the calls of one run, and holds the objects that they keep. */
export class Calls {
  private readonly kept = new Map<string, unknown>();

  constructor(private readonly caller: Caller) {}

  /** Makes a call, with `path` as the file to look in. True when its result is still to come. */
  make(path: string, call: Call, index: number): boolean {
    const { kept } = this;
    const { modules, privates, trace, fail } = this.caller;
    const { on, keep } = call;
    const hasReceiver = on === undefined || (kept.get(on) ?? null) !== null;
    if (!hasReceiver || !namesIn(call.args).every((name) => kept.has(name))) {
      if (keep !== undefined) kept.delete(keep);
      return false;
    }
    const member =
      on === undefined
        ? findInFile(modules, path, call, privates)
        : findOnObject(kept.get(on), call, privates);
    if (trace) {
      const declaration = keep === undefined ? "" : `${kept.has(keep) ? "" : "let "}${keep} = `;
      const code = `${declaration}${member.code(call.args.map(asCode).join(", "))}`;
      through((port) => port.calling(index, code));
    }
    const args = call.args.map((value) => this.argument(value));
    const returned = (result: unknown): void => this.returned(call, args, result);
    const threw = (reason: unknown): void => this.threw(call, args, reason);
    let result: unknown;
    try {
      result = member.use(args);
    } catch (reason) {
      threw(reason);
      return false;
    }
    if (result instanceof Promise) result.then(returned, threw).catch(fail);
    else returned(result);
    return result instanceof Promise;
  }

  private argument(value: Value): unknown {
    if (Array.isArray(value)) return value.map((item) => this.argument(item));
    const name = keptName(value);
    return name === undefined ? value : this.kept.get(name);
  }

  private leftIn(argument: unknown): Value {
    const isObject = Object(argument) === argument;
    const name = isObject ? [...this.kept].find(([, it]) => it === argument)?.[0] : undefined;
    if (name !== undefined) return { object: name };
    const isFlat = Array.isArray(argument) && !argument.some(Array.isArray);
    return isFlat ? Array.from(argument, (item) => this.leftIn(item)) : toValue(argument);
  }

  private returned({ keep, owner }: Call, args: unknown[], result: unknown): void {
    const event: Omit<ReturnEvent, "kind"> = { value: toValue(result) };
    if (this.caller.trace) {
      event.args = args.map((argument) => this.leftIn(argument));
      // A bigint is what TypeScript has for a long.
      if (typeof result === "bigint") event.value = Number(result);
      const type = Object(result).constructor;
      if (isClass(type)) event.instanceOf = `${type.name || owner}`;
    }
    if (keep !== undefined) this.kept.set(keep, result);
    const json = `${JSON.stringify(event)}`;
    through((port) => port.returned(json));
  }

  private threw({ keep }: Call, args: unknown[], reason: unknown): void {
    if (!this.caller.trace || isOver()) throw reason;
    const [description, stack] = this.caller.describe(reason);
    const [type, ...supertypes] = typesOf(reason);
    const message = `${reason instanceof Error ? reason.message : reason}`;
    const left = args.map((argument) => this.leftIn(argument));
    const json = `${JSON.stringify({ value: null, args: left, thrown: { type, supertypes, message } })}`;
    if (keep !== undefined) this.kept.delete(keep);
    through((port) => port.threw(json, description, stack));
  }
}

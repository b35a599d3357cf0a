import type { Call } from "@funfair/engine/program";
import { halt } from "./gate";
import type { Modules } from "./modules";

type Holder = Record<string, unknown>;

/** What a call stands for in the student's code. */
export interface Member {
  use(args: unknown[]): unknown;
  /** The use as code, given its arguments as code. */
  code(args: string): string;
}

export function isClass(value: unknown): boolean {
  return typeof value === "function" && /^class\b/.test(Function.prototype.toString.call(value));
}

function methodOf(holder: Holder, name: string, prefix: string): Member | undefined {
  // Looking at a getter would run it.
  const method = describe(holder, name)?.get && prefix !== "" ? undefined : holder[name];
  if (typeof method !== "function") return undefined;
  return {
    use: (args) => Reflect.apply(method, holder, args),
    code: (args) => `${prefix}${name}(${args})`,
  };
}

function* lineage(holder: object): Generator<object> {
  for (let it: object | null = holder; it; it = Object.getPrototypeOf(it)) yield it;
}

function describe(holder: object, name: string): PropertyDescriptor | undefined {
  const home = [...lineage(holder)].find((it) => Object.hasOwn(it, name));
  return home && Object.getOwnPropertyDescriptor(home, name);
}

/** Types are gone by now, so `privates` lists what was declared private, as `Class.name`. */
function isPrivate(holder: object, name: string, privates: readonly string[]): boolean {
  return [...lineage(holder)].some((it) => {
    const type = typeof it === "function" ? it : it.constructor;
    return privates.includes(`${type?.name}.${name}`);
  });
}

/** A method, or what TypeScript has where Java has `getX`, `isX`, `setX` or a plain `size()`. */
function memberOf(
  holder: Holder,
  { method, args }: Call,
  prefix: string,
  privates: readonly string[],
): Member | undefined {
  const exact = methodOf(holder, method, prefix);
  if (exact) return exact;
  const [, verb, rest = ""] = /^(get|is|set)([A-Z].*)$/.exec(method) ?? [];
  const short = verb ? [rest.charAt(0).toLowerCase() + rest.slice(1), rest] : [];
  const name = [method, ...short].find(
    (it) => describe(holder, it) && !isPrivate(holder, it, privates),
  );
  if (name === undefined) return undefined;
  const renamed = methodOf(holder, name, prefix);
  if (verb !== "set") {
    const read = { use: (): unknown => holder[name], code: (): string => prefix + name };
    return renamed ?? (args.length === 0 ? read : undefined);
  }
  const { set, writable } = describe(holder, name) ?? {};
  if (renamed || args.length !== 1 || !(set || writable)) return undefined;
  return {
    use: ([value]) => void Reflect.set(holder, name, value),
    code: (value) => `${prefix}${name} = ${value}`,
  };
}

/** The class of that name in any letter case, exported or not; failing that, the default export. */
function classOf(modules: Modules, path: string, owner: string): unknown {
  const { exports, declared = {} } = modules.load(path);
  const all = Object.entries({ ...exports, ...declared }).filter(
    ([, it]) => typeof it === "function",
  );
  const named =
    all.find(([name]) => name === owner) ??
    all.find(([name, it]) => name.toLowerCase() === owner.toLowerCase() && isClass(it));
  return named?.[1] ?? [exports?.default, exports].find(isClass);
}

/** Finds a constructor, static method or function in a file, or ends the run as `missing`. */
export function findInFile(
  modules: Modules,
  path: string,
  call: Call,
  privates: readonly string[],
): Member {
  const { owner, method } = call;
  if (method === "new") {
    const type = classOf(modules, path, owner);
    if (typeof type !== "function") halt("missing", `The class ${owner}`);
    return {
      use: (args) => Reflect.construct(type, args),
      code: (args) => `new ${owner}(${args})`,
    };
  }
  const holder = modules.holders(path, owner).find((it) => typeof it[method] === "function");
  const prefix = typeof holder === "function" ? `${owner}.` : "";
  const found = holder && methodOf(holder, method, prefix);
  if (found) return found;
  const type = classOf(modules, path, owner);
  const fallback = modules.load(path).exports?.default as Holder | undefined;
  const isDefault =
    typeof fallback === "function" &&
    !isClass(fallback) &&
    [method, "default", ""].includes((fallback as () => void).name);
  const other = isDefault
    ? methodOf({ [method]: fallback }, method, "")
    : isClass(type) && memberOf(type as Holder, call, `${owner}.`, privates);
  return other || halt("missing", `${owner}.${method}`);
}

/** Finds a method of a kept object, or ends the run as `missing`. */
export function findOnObject(object: unknown, call: Call, privates: readonly string[]): Member {
  const found = memberOf(Object(object), call, `${call.on}.`, privates);
  return found ?? halt("missing", `The method ${call.method} of ${call.owner}`);
}

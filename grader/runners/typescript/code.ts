/** One of the student's files as plain JavaScript, line for line. */
export interface Module {
  path: string;
  name: string;
  /** An expression whose value is a `ModuleFunction`. */
  script: string;
  /** The file path or given module that each of its imports stands for. */
  links: [specifier: string, target: string][];
  classes: string[];
  methods: { owner: string; name: string }[];
}

/** A built submission. */
export interface Code {
  entry: string;
  /** Whether the entry's top level does anything but declare. */
  startsItself: boolean;
  modules: Module[];
  /** The members that are declared private or protected, as `Class.name`. */
  privates: string[];
}

/** The scripts that run beside a student's code, which the build writes to `realm.json`. */
export interface RealmScripts {
  version: 1;
  /** An expression whose value is `createRuntime`. */
  runtime: string;
  libraries: Record<string, { script: string; exports: string[] }>;
}

/** Where a program believes its files are. Stack traces name them so. */
export const HOME = "/submission/";

/** The name under which instrumented code reaches its `Hooks`. */
export const HOOKS = "__funfair";

export const LIBRARIES = ["@funfair/basics", "@funfair/drawing-panel", "@funfair/validator"];

/** The modules of Node and npm that a program may import. It gets harmless stand-ins, never the real ones. */
export const STAND_INS = [
  "process",
  "fs",
  "fs/promises",
  "os",
  "path",
  "url",
  "perf_hooks",
  "timers/promises",
  "readline",
  "readline/promises",
  "events",
  "util",
  "console",
  "timers",
  "crypto",
  "assert",
  "assert/strict",
  "module",
  "string_decoder",
  "prompt-sync",
  "readline-sync",
  "chalk",
] as const;

/** What an import of another of Node's modules stands for, when nothing uses what it imports. */
export const IDLE = "node:(unused)";

/**
 * The inner function lets a file declare its own `module` or `__filename`. Where the code is not
 * strict, a rest parameter keeps it from replacing the hooks through `arguments`.
 */
export function moduleScript(body: string, awaits = false, strict = true): string {
  const parameters = `exports, require, module, __filename, __dirname, ${HOOKS}, ${HOOKS}Meta`;
  const opening = strict ? `) {"use strict";` : `, ...${HOOKS}Rest) {`;
  return `(function (${parameters}${opening} return (${awaits ? "async " : ""}() => {${body}\n})();})`;
}

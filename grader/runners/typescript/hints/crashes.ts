import type { SourceFile } from "@funfair/engine/source";
import type { Ending } from "@funfair/engine/transcript";
import { misspelt } from "@funfair/support/suggest";
import { bindingsOf } from "../source/imports";
import { parse } from "../source/parse";
import { declaredVariables } from "../source/variables";
import { cureForMember, cureForName } from "./cures";

const GLOBALS = [
  "console",
  "Math",
  "Number",
  "String",
  "parseInt",
  "parseFloat",
  "process",
  "require",
];
const BUILT_IN_MEMBERS = [String.prototype, Array.prototype, Number.prototype, Math]
  .flatMap((holder) => Object.getOwnPropertyNames(holder))
  .concat(
    "log",
    "question",
    "close",
    "createInterface",
    "next",
    "nextInt",
    "nextLine",
    "nextDouble",
  );

function forName(name: string, file: SourceFile): string {
  const tree = parse(file);
  const declared = [...declaredVariables(tree), ...file.methods, ...file.classes].map(
    (it) => it.name,
  );
  if (declared.includes(name)) {
    return `${name} is declared, but not where this line can see it. A name that is declared within { } is known only there.`;
  }
  const cure = cureForName(name);
  const near = misspelt(name, [...declared, ...bindingsOf(tree).map((it) => it.local), ...GLOBALS]);
  if (cure || !near) return cure ?? `Declare ${name} with let or const, or import it.`;
  return `Nothing is called ${name}. If you meant ${near}, spell it so: capital letters count.`;
}

function forMethod(name: string, files: readonly SourceFile[]): string | undefined {
  const own = files.flatMap(({ methods }) => methods.map((method) => method.name));
  if (own.includes(name) || (name !== "length" && BUILT_IN_MEMBERS.includes(name)))
    return undefined;
  const near = misspelt(name, [...own, ...BUILT_IN_MEMBERS]);
  const spelling =
    near && `There is no ${name} here. If you meant ${near}, spell it so: capital letters count.`;
  return cureForMember(name) ?? spelling;
}

function hintFor({ detail = "", place }: Ending, files: readonly SourceFile[]): string | undefined {
  const file = files.find(({ path }) => path === place?.file);
  if (!file) return undefined;
  const name = /^ReferenceError: (\S+) is not defined$/.exec(detail)?.[1];
  if (name) return forName(name, file);
  const pitfall = file.pitfalls?.find((it) => it.place?.line === place?.line);
  if (pitfall && detail.startsWith("TypeError")) return pitfall.message;
  if (detail.startsWith("TypeError: Assignment to constant variable")) {
    return "A const cannot change. Declare that variable with let.";
  }
  if (detail === "Error: readline was closed") {
    return "close() was called before this question. Close readline once, after the last answer.";
  }
  const method = /^TypeError: .*\.([\w$]+) is not a function$/.exec(detail)?.[1];
  return method && forMethod(method, files);
}

/** Adds the cure to a crash that is one of the usual beginner's errors. */
export function withHint(ending: Ending, files: readonly SourceFile[]): Ending {
  const hint = ending.kind === "crashed" ? hintFor(ending, files) : undefined;
  return hint ? { ...ending, hint } : ending;
}

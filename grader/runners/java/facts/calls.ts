import type { CallFact } from "@funfair/engine/source";
import { nameOf, type ParsedFile, ROUTINES } from "./parsed-file";
import { callingAgain, LOOPS } from "./statements";
import type { Node } from "./syntax";
import type { Variable } from "./variables";

const LOOP_OR_ROUTINE = new Set([...LOOPS, ...ROUTINES]);
const READER = /^(Scanner|BufferedReader|Console)$/;
const GENERATOR = /^(Random|SecureRandom|ThreadLocalRandom|SplittableRandom|RandomGenerator)$/;

/** Calls that have an effect whatever variables there are, as `receiver.name`. */
const DIRECT: [RegExp, CallFact["effect"]][] = [
  [/^(System\.(out|err)|IO)\.(print(ln|f)?|format|write|append)$/, "output"],
  [/^(System\.in\.read|IO\.readln|System\.console\(\)\.readLine)$/, "input"],
  [/^((Strict)?Math\.random|Collections\.shuffle|ThreadLocalRandom\.current\(\)\.\w+)$/, "random"],
];

/** What a file's calls are understood by. */
export interface Scope {
  /** The variable that a name means at this place. */
  lookUp(name: string, at: Node): Variable | undefined;
  /** Whether the submission has a class of its own by this name. */
  declares(className: string): boolean;
}

/** A type's name without its package or type arguments. */
export function simpleName(type: string): string {
  return type.replace(/<.*/s, "").replace(/.*\./s, "").trim();
}

/** A Scanner over a string or a file reads nothing that the user types. */
function readsText(made: Node | undefined, scope: Scope): boolean {
  if (made?.type !== "object_creation_expression") return false;
  const from = made.part("arguments")?.children[1];
  if (!from || /\bin\b/.test(from.text)) return false;
  return !/Reader|Stream/.test(scope.lookUp(from.text, from)?.type ?? "");
}

function effectOn(receiver: Node, name: string, scope: Scope): CallFact["effect"] {
  const made = receiver.type === "object_creation_expression";
  const held = made ? undefined : scope.lookUp((receiver.part("field") ?? receiver).text, receiver);
  const type = simpleName((made ? receiver.part("type")?.text : held?.type) ?? "");
  if (scope.declares(type)) return undefined;
  if (GENERATOR.test(type) && /^(next|ints|longs|doubles)/.test(name)) return "random";
  const reads = READER.test(type) && /^(next|hasNext|read)/.test(name);
  return reads && !readsText(made ? receiver : held?.value, scope) ? "input" : undefined;
}

function effectOf(call: Node, imported: readonly string[], scope: Scope): CallFact["effect"] {
  const receiver = call.part("object");
  const written = `${receiver ? `${receiver.text}.` : ""}${nameOf(call)}`.replace(/\s/g, "");
  const [first = ""] = written.split(".");
  if (scope.declares(first)) return receiver && effectOn(receiver, nameOf(call), scope);
  const homes = imported.filter((name) => name.endsWith(`.${first}`) || name.endsWith(".*"));
  const meanings = [written, ...homes.map((name) => name.replace(/[^.]+$/, () => written))];
  for (const meaning of meanings.map((name) => name.replace(/^java(\.[a-z]+)+\./, ""))) {
    const direct = DIRECT.find(([pattern]) => pattern.test(meaning));
    if (direct) return direct[1];
  }
  return receiver && effectOn(receiver, nameOf(call), scope);
}

/** A file's calls and uses of `new`. `imported` lists its imports, for the static ones among them. */
export function callsIn(file: ParsedFile, imported: readonly string[], scope: Scope): CallFact[] {
  return file.all("method_invocation", "object_creation_expression").map((call) => {
    const made = call.type === "object_creation_expression";
    const effect = made ? undefined : effectOf(call, imported, scope);
    return {
      ...file.named(call),
      ...(made && { name: simpleName(call.part("type")?.text ?? "") }),
      receiver: made ? "new" : (call.part("object")?.text ?? ""),
      owner: file.ownerOf(call),
      within: nameOf(call.inside(ROUTINES)),
      inLoop: LOOPS.includes(call.inside(LOOP_OR_ROUTINE)?.type ?? ""),
      ...(effect && { effect }),
      again: callingAgain(file, call),
    };
  });
}

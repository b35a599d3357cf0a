import type { CallFact } from "@funfair/engine/source";
import { nameOf } from "../../shared/indexed-file";
import type { Node } from "../../shared/syntax-tree";
import { type Import, meaningsOf } from "./imports";
import { FUNCTIONS, type ParsedFile } from "./parsed-file";
import { callingAgain } from "./statements";
import type { Assignment } from "./variables";

const REPEATS = /^(for|while)_statement$|_comprehension$|^generator_expression$/;
const DRAWS =
  "rand(om|int|range|below|bits|bytes)|getrandbits|choices?|shuffle|sample|uniform|triangular|gauss|\\w+variate";
const EFFECTS: [RegExp, CallFact["effect"]][] = [
  [/^(print|pprint\.pprint|sys\.std(out|err)\.write(lines)?)$/, "output"],
  [/^(input|getpass\.getpass|fileinput\.input|sys\.stdin\.(buffer\.)?read(lines?)?)$/, "input"],
  [new RegExp(`^(random|secrets)\\.((System)?Random\\(.*\\)\\.)?(${DRAWS})$`), "random"],
];

/** What a file's calls are understood by. */
export interface Scope {
  imports: readonly Import[];
  assignments: readonly Assignment[];
  /** The names of the submission's own classes. */
  classes: ReadonlySet<string>;
  /** The names of the file's own functions, outside any class. */
  functions: ReadonlySet<string>;
}

function effectOf(callee: Node, { imports, assignments, functions }: Scope): CallFact["effect"] {
  if (functions.has(callee.text)) return undefined;
  const receiver = callee.part("object")?.text;
  // A generator may have been put in a variable, as in `dice = random.Random()`.
  const held = assignments
    .filter(({ target, value }) => target.text === receiver && value?.type === "call")
    .map(({ value }) => `${value?.text}.${callee.part("attribute")?.text}`);
  // So may a function, as in `read = sys.stdin.readline`.
  const renamed = assignments
    .filter(({ name }) => name === callee.text)
    .flatMap(({ value }) => value?.text ?? []);
  const meanings = [callee.text, ...held, ...renamed].flatMap((written) =>
    meaningsOf(written.replace(/\(.*\)/s, ".()"), imports).map((it) => it.replace(".()", "()")),
  );
  return EFFECTS.find(([pattern]) => meanings.some((meaning) => pattern.test(meaning)))?.[1];
}

function isInLoop(call: Node): boolean {
  for (let node = call; node.parent && !FUNCTIONS.has(node.type); node = node.parent) {
    // What a `for` runs through is worked out only once.
    const isOnce = node.parent.type === "for_statement" && node.role === "right";
    if (REPEATS.test(node.parent.type) && !isOnce) return true;
  }
  return false;
}

/** The reads that name no function: `for line in sys.stdin`, and `next(sys.stdin)`. */
function iteratedReads(file: ParsedFile, { imports }: Scope): CallFact[] {
  return file
    .all("attribute", "identifier")
    .filter(({ text }) => text.endsWith("stdin") && meaningsOf(text, imports).includes("sys.stdin"))
    .filter(({ parent }) =>
      /^(for_statement|for_in_clause|argument_list)$/.test(parent?.type ?? ""),
    )
    .map((node) => ({
      name: "stdin",
      ...file.place(node),
      receiver: "",
      owner: file.ownerOf(node),
      within: nameOf(node.inside(FUNCTIONS)),
      inLoop: node.parent?.parent?.part("function")?.text !== "next" || isInLoop(node),
      effect: "input",
      again: [],
    }));
}

/** A file's calls. To call one of the submission's classes is Python's `new`. */
export function callsIn(file: ParsedFile, scope: Scope): CallFact[] {
  const written = file.all("call").map((call): CallFact => {
    const callee = call.part("function") ?? call;
    const named = callee.part("attribute") ?? callee;
    const effect = effectOf(callee, scope);
    // Python's reads are plain functions, some of which live in a module. None has a Scanner.
    const receiver = effect === "input" ? "" : (callee.part("object")?.text ?? "");
    return {
      name: named.text,
      ...file.place(named),
      receiver: scope.classes.has(named.text) ? "new" : receiver,
      owner: file.ownerOf(call),
      within: nameOf(call.inside(FUNCTIONS)),
      inLoop: isInLoop(call),
      ...(effect && { effect }),
      again: callingAgain(file, call),
    };
  });
  return [...written, ...iteratedReads(file, scope)];
}

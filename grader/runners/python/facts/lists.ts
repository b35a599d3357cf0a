/** Python's lists stand for arrays, and its dictionaries and sets for collections. */
import type { ArrayFact, Named } from "@funfair/engine/source";
import { nameOf } from "../../shared/indexed-file";
import type { Node } from "../../shared/syntax-tree";
import { FUNCTIONS, type ParsedFile, partsOf } from "./parsed-file";
import { type Assignment, byVariable, isLocal } from "./variables";

const LIST_MAKER = /^(list|sorted|(\w+\.)?(sample|choices|array))$/;
const COPIER = /\.copy\(\)$|\[:\]$|^(copy\.)?(deep)?copy\(/;
const COLLECTION_MAKER =
  /^(collections\.)?(dict|set|frozenset|deque|Counter|defaultdict|OrderedDict)$/;
const WRAPPER = /^(binary_operator|parenthesized_expression|conditional_expression)$/;
const NESTS = new Set(["list", "list_comprehension"]);

function makesList(node: Node): boolean {
  if (NESTS.has(node.type)) return true;
  return LIST_MAKER.test(node.part("function")?.text ?? "") || COPIER.test(node.text);
}

/** The whole of `[0] * 10 + [1] * 10`, for either list in it. */
function whole(node: Node): Node {
  return node.parent && WRAPPER.test(node.parent.type) ? whole(node.parent) : node;
}

/** The brackets of `answer in ["y", "n"]`, and of `" ".join([…])`, keep nothing. */
function isPassing({ parent }: Node): boolean {
  const joined = parent?.parent?.part("function")?.part("attribute")?.text === "join";
  return joined || parent?.type === "comparison_operator" || parent?.type === "type";
}

/** A list that is added to another is no further list. */
function isAdded({ parent }: Node): boolean {
  const method = parent?.parent?.part("function")?.part("attribute")?.text ?? "";
  return parent?.type === "augmented_assignment" || /^(append|extend|insert)$/.test(method);
}

/** The lists that a file names, and those that it makes without a name. */
export function listsIn(file: ParsedFile, assignments: readonly Assignment[]): ArrayFact[] {
  const makers = file.all(...NESTS, "call", "subscript").filter(makesList);
  const made = new Set(makers.map(whole));
  const holdsList = ({ value, type }: Assignment): boolean =>
    (value !== undefined && made.has(value)) || /^(typing\.)?list\b/i.test(type);
  const named = byVariable(assignments.filter(holdsList)).map(
    ([first]): ArrayFact => ({
      name: first.name,
      ...file.place(first.target),
      role: isLocal(first) ? "local" : "field",
    }),
  );
  const unnamed = [...made]
    .filter((node) => node.parent?.type !== "assignment" && !isPassing(node) && !isAdded(node))
    .filter((node) => !assignments.some(({ value }) => value === node))
    .filter((node) => !makers.some((maker) => maker.contains(node) && !node.contains(maker)))
    .map(
      (node): ArrayFact => ({
        name: nameOf(node.inside(FUNCTIONS)),
        ...file.place(node),
        role: "unnamed",
      }),
    );
  const parameters = file
    .all("typed_parameter", "typed_default_parameter")
    .filter((node) => /^(typing\.)?list\b/i.test(node.part("type")?.text ?? ""))
    .map(
      (node): ArrayFact => ({
        name: partsOf(node)[0]?.text ?? "",
        ...file.place(node),
        role: "parameter",
      }),
    );
  return [...named, ...parameters, ...unnamed];
}

/** A file's dictionaries and sets, and the tuples that it keeps under a name. */
export function collectionsIn(file: ParsedFile, assignments: readonly Assignment[]): Named[] {
  const written = file
    .all("dictionary", "dictionary_comprehension", "set", "set_comprehension")
    .filter((node) => !isPassing(node))
    .map((node) => ({ name: node.type.replace("_comprehension", ""), ...file.place(node) }));
  const called = file.all("call").flatMap((node) => {
    const name = COLLECTION_MAKER.exec(node.part("function")?.text ?? "")?.[2];
    return name ? [{ name, ...file.place(node) }] : [];
  });
  const tuples = assignments
    .filter(({ value }) => value?.type === "tuple")
    .map(({ target }) => ({ name: "tuple", ...file.place(target) }));
  return [...written, ...called, ...tuples].sort((a, b) => a.line - b.line);
}

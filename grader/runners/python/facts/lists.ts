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
const TYPES = new Set(["type"]);
/** These look at a list that they are given, and keep no hold of it. */
const LOOKS =
  /(^|\.)(print|len|sum|min|max|any|all|enumerate|zip|join|shuffle|sample|choice|list|sorted)$/;
const NESTS = new Set(["list", "list_comprehension"]);

function makesList(node: Node): boolean {
  if (NESTS.has(node.type)) return true;
  return LIST_MAKER.test(node.part("function")?.text ?? "") || COPIER.test(node.text);
}

/** The whole of `[0] * 10 + [1] * 10`, for either list in it. */
function whole(node: Node): Node {
  return node.parent && WRAPPER.test(node.parent.type) ? whole(node.parent) : node;
}

function isType(node: Node | undefined): boolean {
  return node?.type === "type" || node?.inside(TYPES) !== undefined;
}

/** The brackets of `answer in ["y", "n"]`, and of `" ".join([…])`, keep nothing. */
function isPassing({ parent }: Node): boolean {
  const joined = parent?.parent?.part("function")?.part("attribute")?.text === "join";
  return joined || parent?.type === "comparison_operator" || isType(parent);
}

/** A list that is added to another is no further list. */
function isAdded({ parent }: Node): boolean {
  const method = parent?.parent?.part("function")?.part("attribute")?.text ?? "";
  return parent?.type === "augmented_assignment" || /^(append|extend|insert)$/.test(method);
}

/** Whether a list is only looked into, added to, gone through or printed at this mention. */
function staysPut({ parent, role }: Node): boolean {
  if (parent?.type === "argument_list")
    return LOOKS.test(parent.parent?.part("function")?.text ?? "");
  if (role === "left") return parent?.type !== "binary_operator";
  return /^(attribute|subscript|list_splat|for_statement|for_in_clause|comparison_operator)$/.test(
    parent?.type ?? "",
  );
}

/** What becomes of a list, going by all of its mentions in the function that makes it. */
function useOf(mentions: readonly Node[], home: Node | undefined): Pick<ArrayFact, "use"> {
  if (!home) return {};
  if (mentions.some(({ parent }) => parent?.type === "return_statement"))
    return { use: "returned" };
  return mentions.every((it) => staysPut(it) && it.inside(FUNCTIONS) === home)
    ? { use: "scratch" }
    : {};
}

/** The lists that a file names, and those that it makes without a name. */
export function listsIn(file: ParsedFile, assignments: readonly Assignment[]): ArrayFact[] {
  const makers = file.all(...NESTS, "call", "subscript").filter(makesList);
  const made = new Set(makers.map(whole));
  const holdsList = ({ value, type }: Assignment): boolean =>
    (value !== undefined && made.has(value)) || /^(typing\.)?list\b/i.test(type);
  const factOf = (variable: Assignment): ArrayFact => {
    const { name, target, scope } = variable;
    if (!isLocal(variable)) return { name, ...file.place(target), role: "field" };
    const mentions = file.all("identifier").filter((it) => it.text === name && scope?.contains(it));
    return { name, ...file.place(target), role: "local", ...useOf(mentions, scope) };
  };
  const own = byVariable(assignments.filter(holdsList));
  const listing = file
    .all("return_statement")
    .filter((it) =>
      partsOf(it).some((value) => made.has(value) || own.some(([{ name }]) => name === value.text)),
    )
    .map((it) => nameOf(it.inside(FUNCTIONS)));
  const isResult = ({ value }: Assignment): boolean =>
    listing.includes(value?.part("function")?.text.replace(/.*\./s, "") ?? "?");
  const named = byVariable(assignments.filter((it) => holdsList(it) || isResult(it))).map(
    (group): ArrayFact => {
      const fact = factOf(group[0]);
      return group.every(isResult) && fact.use !== "scratch" ? { ...fact, use: "received" } : fact;
    },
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
        ...useOf([node], node.inside(FUNCTIONS)),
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
    .filter(
      ({ value }) =>
        value?.type === "tuple" ||
        value?.type === "expression_list" ||
        value?.part("function")?.text === "tuple",
    )
    .map(({ target }) => ({ name: "tuple", ...file.place(target) }));
  return [...written, ...called, ...tuples].sort((a, b) => a.line - b.line);
}

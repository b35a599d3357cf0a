import type { Node } from "@babel/types";
import type { Problem } from "@funfair/engine/source";
import { nearest } from "@funfair/support/suggest";
import { HOOKS, type Module } from "../code";
import { realmScripts } from "../realm-scripts";
import { declaredBy } from "../source/declared";
import { placeOf, type Tree } from "../source/parse";
import { ancestors, isFunction, nameOf, ofType, type Spot } from "../source/walk";

/** The first `await` outside any function. */
export function topLevelAwait({ spots }: Tree): Spot | undefined {
  return spots.find((spot) => {
    const { node } = spot;
    const awaits =
      node.type === "AwaitExpression" || (node.type === "ForOfStatement" && node.await);
    return awaits && !ancestors(spot).some((around) => isFunction(around.node));
  });
}

function whyUnsupported(node: Node): string | undefined {
  if (node.type === "Identifier" && node.name.startsWith(HOOKS)) {
    return `Names that start with ${HOOKS} are the grader's own. Choose another.`;
  }
  if (node.type === "WithStatement") return "A with statement cannot be used here.";
  const dotted = node.type === "TSModuleDeclaration" && node.body?.type === "TSModuleDeclaration";
  return dotted && !node.declare ? "A namespace's name cannot hold a dot here." : undefined;
}

/** Valid TypeScript that cannot be run here. */
export function unsupported(tree: Tree, isEntry: boolean): Problem[] {
  const problems = tree.spots.flatMap(({ node }) => {
    const message = whyUnsupported(node);
    return message ? [{ message, place: placeOf(tree, node) }] : [];
  });
  const early = isEntry ? undefined : topLevelAwait(tree);
  const message = "Only the main file may use await outside a function. Move this into one.";
  return early ? [...problems, { message, place: placeOf(tree, early.node) }] : problems;
}

/** What a file exports; `undefined` when only running it would tell. */
function exportsOf({ spots, ast }: Tree): string[] | undefined {
  const isOpen = ({ node, parent }: Spot): boolean =>
    /^(ExportAllDeclaration|TSExportAssignment)$/.test(node.type) ||
    (node.type === "Identifier" && node.name === "exports") ||
    (node.type === "VariableDeclarator" &&
      node.id.type !== "Identifier" &&
      parent?.field === "declaration");
  if (spots.some(isOpen)) return undefined;
  return ast.program.body.flatMap((statement) => {
    if (statement.type === "ExportDefaultDeclaration") return "default";
    if (statement.type !== "ExportNamedDeclaration") return [];
    return [...declaredBy(statement), ...statement.specifiers.map((it) => nameOf(it.exported))];
  });
}

function advice(name: string, local: string, exported: readonly string[]): string {
  if (name === "default") return `has no default export. Import it with braces: { ${local} }.`;
  if (exported.includes("default"))
    return `does not export ${name}. Import its default export without braces.`;
  const near = nearest(name, exported);
  return `does not export ${name}. Check its spelling${near ? ` (${near}?)` : ""}, and that it is exported.`;
}

const NAMING_FIELDS = /^(id|key|property|params|label|local|imported|exported)$/;
const TYPE_NODES = /^TS(?!As|Satisfies|NonNull|TypeAssertion|EnumMember)/;

/** Whether an imported name is used as a value. Types need no export that exists at run time. */
function isValue({ spots }: Tree, local: string): boolean {
  return ofType(spots, "Identifier").some(
    (spot) =>
      spot.node.name === local &&
      !NAMING_FIELDS.test(spot.field) &&
      !TYPE_NODES.test(spot.parent?.node.type ?? "") &&
      spot.parent?.node.type !== "ExportDefaultDeclaration",
  );
}

/** Names that a file imports and uses, but that the other side does not export. */
export function missingExports(tree: Tree, { links }: Module, trees: readonly Tree[]): Problem[] {
  return ofType(tree.spots, "ImportDeclaration").flatMap(({ node: { source, specifiers } }) => {
    const target = links.find(([written]) => written === source.value)?.[1] ?? "";
    const other = trees.find(({ path }) => path === target);
    const exported = other ? exportsOf(other) : realmScripts().libraries[target]?.exports;
    return specifiers.flatMap((it) => {
      if (!exported || it.type === "ImportNamespaceSpecifier") return [];
      const name = it.type === "ImportSpecifier" ? nameOf(it.imported) : "default";
      if (exported.includes(name) || !isValue(tree, it.local.name)) return [];
      const message = `"${source.value}" ${advice(name, it.local.name, exported)}`;
      return { message, place: placeOf(tree, it) };
    });
  });
}

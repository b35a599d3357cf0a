/** Where a value comes from. Any value may be a `const`, but few of those are a program's constants. */
import type { Node } from "@babel/types";
import { bindingsOf } from "./imports";
import { keyboardReads } from "./node-input";
import type { Tree } from "./parse";
import { nameOf, ofType, type Spot, spotsOf } from "./walk";

type Test = (value: Node) => boolean;

const READS = /^(readFileSync|next(Int|Double|Line)?)$/;

export function isTopLevel(declaration: Spot | undefined): boolean {
  const around = declaration?.parent?.node.type ?? "";
  return /^(Program|ExportNamedDeclaration|TSModuleBlock)$/.test(around);
}

/** Tells whether a value holds an origin, itself or through the names of the file's top level. */
function originTest(tree: Tree, isOrigin: Test, origins: readonly string[] = []): Test {
  const named = [
    ...ofType(tree.spots, "FunctionDeclaration").map(({ node }) => [node.id, node.body]),
    ...ofType(tree.spots, "VariableDeclarator")
      .filter(({ parent }) => isTopLevel(parent))
      .map(({ node }) => [node.id, node.init]),
  ].flatMap(([id, value]) => (id && value ? { id, value } : []));
  const derived = new Set(origins);
  const isDerived = ({ node, field }: Spot): boolean =>
    node.type === "Identifier" && field !== "property" && field !== "key" && derived.has(node.name);
  const test: Test = (value) => spotsOf(value).some((it) => isOrigin(it.node) || isDerived(it));
  // A function may be declared below its use, so the names are gone through twice.
  for (const { id, value } of [...named, ...named]) {
    if (test(value)) for (const { node } of spotsOf(id)) derived.add(nameOf(node));
  }
  return test;
}

/** Tells whether a value comes of what the user types, or of what a file holds. */
export function inputTest(tree: Tree): Test {
  const readsKeyboard = keyboardReads(tree);
  return originTest(
    tree,
    (node) =>
      node.type === "AwaitExpression" ||
      (node.type === "CallExpression" && (readsKeyboard(node) || READS.test(nameOf(node.callee)))),
  );
}

/** Tells whether a value is something to work with, such as a Scanner or a stream, and not plain data. */
export function toolTest(tree: Tree): Test {
  const packages = bindingsOf(tree).filter(({ from }) => !/^(\.|@funfair\/)/.test(from));
  return originTest(
    tree,
    (node) =>
      (node.type === "NewExpression" && !nameOf(node.callee).endsWith("Array")) ||
      (node.type === "CallExpression" &&
        /^(getGraphics|createInterface)$/.test(nameOf(node.callee))),
    ["process", ...packages.map(({ local }) => local)],
  );
}

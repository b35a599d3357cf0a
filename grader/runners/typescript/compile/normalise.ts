import type MagicString from "magic-string";
import { HOOKS } from "../code";
import { type Tree, tokensOf } from "../source/parse";
import { endOf, nameOf, type Spot, startOf } from "../source/walk";

const ENDS_IN_SEMICOLON =
  /^((Expression|Return|Throw|Break|Continue)Statement|VariableDeclaration|Class(Private)?Property)$/;

/** Writes out a semicolon that was left off: sucrase may begin the next line with a bracket. */
export function terminate(edits: MagicString, { node, field, parent }: Spot): void {
  const exported = field === "declaration" && !node.type.endsWith("Declaration");
  const inLoopHead = field === "init" || field === "left";
  if (inLoopHead || !(exported || ENDS_IN_SEMICOLON.test(node.type))) return;
  const end = endOf(exported && parent ? parent.node : node);
  if (edits.original[end - 1] !== ";") edits.prependLeft(end, ";");
}

/**
 * A module may make its own `require` with `createRequire`. Its imports are turned into calls of
 * that name, so the declaration is renamed, and the file goes on using the one that it was given.
 */
export function keepRequire(edits: MagicString, { node }: Spot): void {
  if (node.type !== "VariableDeclarator" || nameOf(node.id) !== "require") return;
  if (node.init?.type !== "CallExpression" || nameOf(node.init.callee) !== "createRequire") return;
  edits.update(startOf(node.id), endOf(node.id), `${HOOKS}Require`);
}

/** Imports take effect before any code does, but sucrase leaves each where it is written. */
export function hoistImports(edits: MagicString, tree: Tree): void {
  const { body } = tree.ast.program;
  const first = body.find(({ type }) => type !== "ImportDeclaration");
  for (const node of body) {
    if (!first || node.type !== "ImportDeclaration" || startOf(node) < startOf(first)) continue;
    const [start, end] = [startOf(node), endOf(node)];
    edits.appendLeft(startOf(first), `;${tokensOf(tree, start, end).join(" ")};`);
    edits.update(start, end, `;${tree.text.slice(start, end).replace(/[^\n]/g, "")}`);
  }
}

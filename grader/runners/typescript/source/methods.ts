import type { Function as FunctionNode, Node } from "@babel/types";
import type { MethodFact } from "@funfair/engine/source";
import type { Place } from "@funfair/engine/transcript";
import { commentOf } from "./comments";
import { isForWaiting, waits } from "./node-input";
import { placeOf, type Tree } from "./parse";
import {
  ancestors,
  FUNCTIONS,
  holderOf,
  isFunction,
  nameOf,
  ofType,
  type Spot,
  spotsOf,
} from "./walk";

/** What may stand between a function and the comment above it. */
const DECLARING =
  /^(Export|VariableDecl|Class(Private)?Property|ObjectProperty|ExpressionStatement|AssignmentExpression|TS(As|Satisfies))/;

/** The name that a function, class or object is declared with or assigned to; else empty. */
export function givenName(spot: Spot): string {
  const { node } = spot;
  if (node.type === "ClassMethod" && node.kind === "constructor") return "";
  if ("key" in node) return nameOf(node.key);
  const holder = holderOf(spot)?.node;
  const own = "id" in node ? nameOf(node.id) : "";
  if (node.type.endsWith("Declaration") && own) return own;
  if (holder?.type === "VariableDeclarator") return nameOf(holder.id);
  if (holder?.type === "AssignmentExpression") return nameOf(holder.left);
  if (holder?.type === "ExportDefaultDeclaration") return own || "default";
  return holder && "key" in holder ? nameOf(holder.key) : "";
}

/** A default export with no name of its own is where the program starts. */
export function methodName(spot: Spot): string {
  const name = givenName(spot);
  return name === "default" ? "main" : name;
}

/** The class around a spot, or the top-level object that stands in for one, or the file's name. */
export function ownerOf(tree: Tree, spot: Spot): string {
  const around = ancestors(spot);
  const outermost = around.findLast(
    ({ node }) => isFunction(node) || node.type === "ObjectExpression",
  );
  const owner =
    around.find(({ node }) =>
      /^(Class(Declaration|Expression)|TSModuleDeclaration)$/.test(node.type),
    ) ?? (outermost?.node.type === "ObjectExpression" ? outermost : undefined);
  const name = owner ? givenName(owner) : "";
  return ["", "default", "exports"].includes(name) ? tree.name : name;
}

function declarationOf(spot: Spot): Node {
  return spot.parent && DECLARING.test(spot.parent.node.type)
    ? declarationOf(spot.parent)
    : spot.node;
}

function statementsIn({ body }: FunctionNode): number {
  if (body.type !== "BlockStatement") return 1;
  return spotsOf(body).filter(
    ({ node, field }) =>
      /(?<!Block|Empty)Statement$|Declaration$/.test(node.type) &&
      field !== "init" &&
      field !== "left",
  ).length;
}

/** Whether a function is a value within other code, as in `{ limit: (line) => … }`, and no part of its outline. */
function isInline(spot: Spot): boolean {
  const { node, parent } = spot;
  if (node.type !== "ArrowFunctionExpression") return false;
  const isSetting = parent?.node.type === "ObjectProperty" && parent.parent?.field === "arguments";
  const isLocal = ancestors(spot).some((around) => isFunction(around.node));
  return isSetting || (isLocal && node.body.type !== "BlockStatement");
}

export function methodsOf(tree: Tree): MethodFact[] {
  return ofType(tree.spots, ...FUNCTIONS).flatMap((spot) => {
    const { node } = spot;
    const name = methodName(spot);
    if (!name) return [];
    const declaration = declarationOf(spot);
    return {
      name,
      ...placeOf(tree, declaration),
      owner: ownerOf(tree, spot),
      endLine: node.loc?.end.line ?? 1,
      parameters: node.params.filter((parameter) => nameOf(parameter) !== "this").length,
      statements: statementsIn(node),
      comment: commentOf(tree, declaration, node.body),
      ...(isInline(spot) && { inline: true }),
    };
  });
}

/** The functions that wait by callback, themselves or through others, as `ask(question, then)` may. */
function waitingMethods(tree: Tree): Set<string> {
  const calls = ofType(tree.spots, "CallExpression");
  const found = new Set<string>();
  const addCallers = (spot: Spot): void => {
    for (const around of ancestors(spot)) {
      if (isFunction(around.node) && methodName(around)) found.add(methodName(around));
    }
  };
  calls.filter(({ node }) => waits(node)).forEach(addCallers);
  for (const name of found)
    calls.filter(({ node }) => nameOf(node.callee) === name).forEach(addCallers);
  return found;
}

export function lambdasOf(tree: Tree): Place[] {
  const wrappers = waitingMethods(tree);
  return ofType(tree.spots, "FunctionExpression", "ArrowFunctionExpression")
    .filter((spot) => !methodName(spot) && !isForWaiting(spot, wrappers))
    .map(({ node }) => placeOf(tree, node));
}

import type { Node } from "@babel/types";
import type { Offsets } from "@funfair/engine/syntax";

/** A node with the way to it. */
export interface Spot<Kind extends Node = Node> {
  node: Kind;
  parent: Spot | undefined;
  /** The parent's field that holds it. */
  field: string;
}

const WRAPPERS = new Set([
  "TSAsExpression",
  "TSSatisfiesExpression",
  "TSNonNullExpression",
  "TSTypeAssertion",
]);

function isNode(value: unknown): value is Node {
  return typeof (value as Node | null)?.type === "string";
}

/** Every node of a tree, each before its children. */
export function spotsOf(root: Node): Spot[] {
  const spots: Spot[] = [];
  const pending: Spot[] = [{ node: root, parent: undefined, field: "" }];
  for (let parent = pending.pop(); parent; parent = pending.pop()) {
    spots.push(parent);
    const children: Spot[] = [];
    for (const [field, value] of Object.entries(parent.node)) {
      if (typeof value !== "object") continue;
      for (const node of Array.isArray(value) ? value : [value]) {
        if (isNode(node)) children.push({ node, parent, field });
      }
    }
    for (const child of children.reverse()) pending.push(child);
  }
  return spots;
}

export function ofType<Type extends Node["type"]>(
  spots: readonly Spot[],
  ...types: Type[]
): Spot<Extract<Node, { type: Type }>>[] {
  return spots.filter(({ node }) => types.includes(node.type as Type)) as never;
}

/** The spots around one, innermost first. */
export function ancestors({ parent }: Spot): Spot[] {
  const around: Spot[] = [];
  for (let spot = parent; spot; spot = spot.parent) around.push(spot);
  return around;
}

/** An expression without its `as`, `satisfies` or `!`. */
export function bare(node: Node): Node {
  return WRAPPERS.has(node.type) ? bare((node as { expression: Node }).expression) : node;
}

/** What holds an expression, looking past `as`, `satisfies` and `!`. */
export function holderOf({ parent }: Spot): Spot | undefined {
  return parent && WRAPPERS.has(parent.node.type) ? holderOf(parent) : parent;
}

/** The last name in `a`, `this.a`, `#a` or `"a"`; else empty. */
export function nameOf(wrapped: Node | null | undefined): string {
  const node = wrapped && bare(wrapped);
  switch (node?.type) {
    case "Identifier":
      return node.name;
    case "PrivateName":
      return node.id.name;
    case "StringLiteral":
      return node.value;
    case "TSQualifiedName":
      return node.right.name;
    case "AssignmentPattern":
      return nameOf(node.left);
    case "RestElement":
      return nameOf(node.argument);
    case "MemberExpression":
    case "OptionalMemberExpression":
      return node.computed && node.property.type !== "StringLiteral" ? "" : nameOf(node.property);
    default:
      return "";
  }
}

/** What stands before the dot of a member expression. */
export function receiverOf(wrapped: Node): Node | undefined {
  const node = bare(wrapped);
  const isMember = node.type === "MemberExpression" || node.type === "OptionalMemberExpression";
  return isMember ? node.object : undefined;
}

export const startOf = (node: Node): number => node.start ?? 0;
export const endOf = (node: Node): number => node.end ?? 0;
export const rangeOf = (node: Node): Offsets => ({ start: startOf(node), end: endOf(node) });
export const lineOf = (node: Node): number => node.loc?.start.line ?? 1;

export const FUNCTIONS = [
  "FunctionDeclaration",
  "FunctionExpression",
  "ArrowFunctionExpression",
  "ClassMethod",
  "ClassPrivateMethod",
  "ObjectMethod",
] as const;

export const LOOPS = [
  "WhileStatement",
  "DoWhileStatement",
  "ForStatement",
  "ForInStatement",
  "ForOfStatement",
] as const;

export function isFunction(node: Node): boolean {
  return (FUNCTIONS as readonly string[]).includes(node.type);
}

/** The innermost function around a spot. */
export function functionAround(spot: Spot): Spot | undefined {
  return ancestors(spot).find(({ node }) => isFunction(node));
}

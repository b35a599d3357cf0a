import type { Node } from "@babel/types";
import type { ConstantFact } from "@funfair/engine/source";
import { bindingsOf, requiredBy } from "./imports";
import { keyboardReads } from "./node-input";
import { placeOf, type Tree } from "./parse";
import { bare, isFunction, nameOf, ofType, rangeOf, type Spot, spotsOf } from "./walk";

/** How often a file reads each name, alone and after a dot. */
export interface Reads {
  alone: Map<string, number>;
  afterDot: Map<string, number>;
  /** Reads of imported names, by the name that they are exported with. */
  imported: Map<string, number>;
}

const NAMING_FIELDS = ["id", "params", "label", "local", "imported", "exported", "typeName"];

export function readsOf(tree: Tree): Reads {
  const reads: Reads = { alone: new Map(), afterDot: new Map(), imported: new Map() };
  for (const { node, parent, field } of ofType(tree.spots, "Identifier", "PrivateName")) {
    const computed = parent && "computed" in parent.node && parent.node.computed;
    if (NAMING_FIELDS.includes(field) || (field === "key" && !computed)) continue;
    const destructured = parent?.parent?.node.type === "ObjectPattern";
    const counts =
      (field === "property" && !computed) || destructured ? reads.afterDot : reads.alone;
    counts.set(nameOf(node), (counts.get(nameOf(node)) ?? 0) + 1);
  }
  for (const { local, imported } of bindingsOf(tree)) {
    reads.imported.set(imported === "default" ? local : imported, reads.alone.get(local) ?? 0);
  }
  return reads;
}

function numberIn(wrapped: Node): number | undefined {
  const node = bare(wrapped);
  if (node.type === "NumericLiteral") return node.value;
  if (node.type !== "UnaryExpression" || node.operator !== "-") return undefined;
  const magnitude = numberIn(node.argument);
  return magnitude === undefined ? undefined : -magnitude;
}

function isPlain(node: Node): boolean {
  if (node.type === "NewExpression") return nameOf(node.callee).endsWith("Array");
  if (node.type === "AwaitExpression") return false;
  if (node.type !== "CallExpression") return true;
  return !/^(getGraphics|createInterface|promptSync)$/i.test(nameOf(node.callee));
}

function constantAt({
  node,
  parent,
}: Spot): [id: Node, value: Node | null | undefined] | undefined {
  if (node.type === "ClassProperty" || node.type === "ClassPrivateProperty") {
    return node.readonly ? [node.key, node.value] : undefined;
  }
  if (node.type !== "VariableDeclarator" || parent?.node.type !== "VariableDeclaration")
    return undefined;
  // Within a function `const` is the usual way to declare anything, so only capitals mark a constant.
  const named = isTopLevel(parent) || /^[A-Z][A-Z\d_]+$/.test(nameOf(node.id));
  return named && parent.node.kind === "const" ? [node.id, node.init] : undefined;
}

function isTopLevel(declaration: Spot | undefined): boolean {
  const around = declaration?.parent?.node.type ?? "";
  return /^(Program|ExportNamedDeclaration|TSModuleBlock)$/.test(around);
}

export function constantsOf(tree: Tree, own: Reads, everywhere: readonly Reads[]): ConstantFact[] {
  const readsKeyboard = keyboardReads(tree);
  return tree.spots.flatMap((spot) => {
    const [id, written] = constantAt(spot) ?? [];
    const name = nameOf(id);
    if (!name || !written || requiredBy(written)) return [];
    const given = bare(written);
    // Neither what a package makes nor what the user types is a constant.
    const calls = ofType(spotsOf(given), "CallExpression");
    if (calls.some(({ node }) => requiredBy(node) || readsKeyboard(node))) return [];
    if (isFunction(given) || given.type === "ClassExpression") return [];
    const total = (kind: keyof Reads): number =>
      everywhere.reduce((sum, reads) => sum + (reads[kind].get(name) ?? 0), 0);
    const isField = spot.node.type !== "VariableDeclarator";
    const exported = spot.parent?.parent?.node.type === "ExportNamedDeclaration";
    const direct = isField ? 0 : (own.alone.get(name) ?? 0) + total("imported");
    const value = numberIn(given);
    return {
      name,
      ...placeOf(tree, spot.node),
      local: !isField && !isTopLevel(spot.parent),
      plain: isPlain(given),
      holdsText: ofType(spotsOf(given), "StringLiteral", "TemplateLiteral").length > 0,
      ...(value !== undefined && { value }),
      range: rangeOf(given),
      uses: direct + (isField || exported ? total("afterDot") : 0),
    };
  });
}

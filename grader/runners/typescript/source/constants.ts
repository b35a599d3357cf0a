import type { Node } from "@babel/types";
import type { ConstantFact } from "@funfair/engine/source";
import { isJavaScript } from "../file-kinds";
import { bindingsOf, requiredBy } from "./imports";
import { inputTest, isTopLevel, toolTest } from "./origins";
import { placeOf, type Tree } from "./parse";
import { bare, isFunction, nameOf, ofType, rangeOf, type Spot, spotsOf } from "./walk";

/** How often a file reads each name, alone and after a dot. */
export interface Reads {
  alone: Map<string, number>;
  afterDot: Map<string, number>;
  /** Reads of imported names, by the name that they are exported with. */
  imported: Map<string, number>;
}

const CAPITALS = /^[A-Z][A-Z\d_]+$/;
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

/** Such as `0.15` or `15 / 100`. */
function isWrittenNumber(wrapped: Node): boolean {
  const node = bare(wrapped);
  if (node.type !== "BinaryExpression") return numberIn(node) !== undefined;
  return isWrittenNumber(node.left) && isWrittenNumber(node.right);
}

/** An empty array or object is there to be filled. */
function isEmptyStore(node: Node): boolean {
  if (node.type === "ArrayExpression") return node.elements.length === 0;
  return node.type === "ObjectExpression" && node.properties.length === 0;
}

/** JavaScript has no `readonly`, so there a static field in capitals is a constant. */
export function isConstantField(node: Node): boolean {
  if (node.type !== "ClassProperty" && node.type !== "ClassPrivateProperty") return false;
  return node.readonly === true || (node.static && CAPITALS.test(nameOf(node.key)));
}

/** Older JavaScript has no `const`, and writes a `var` in capitals that is never changed. */
function isOldConstant(kind: string, name: string, { path, spots }: Tree): boolean {
  if (kind !== "var" || !isJavaScript(path) || !CAPITALS.test(name)) return false;
  return !ofType(spots, "AssignmentExpression", "UpdateExpression").some(
    ({ node }) => nameOf("left" in node ? node.left : node.argument) === name,
  );
}

function constantAt(
  tree: Tree,
  { node, parent }: Spot,
): [id: Node, value: Node | null | undefined] | undefined {
  if (node.type === "ClassProperty" || node.type === "ClassPrivateProperty") {
    return isConstantField(node) ? [node.key, node.value] : undefined;
  }
  if (node.type !== "VariableDeclarator" || parent?.node.type !== "VariableDeclaration")
    return undefined;
  // Within a function `const` is the usual way to declare anything, so there a constant is
  // known by its capitals, or by a number that is written out.
  const named =
    isTopLevel(parent) ||
    CAPITALS.test(nameOf(node.id)) ||
    (node.init && isWrittenNumber(node.init));
  const isFixed =
    parent.node.kind === "const" || isOldConstant(parent.node.kind, nameOf(node.id), tree);
  return named && isFixed ? [node.id, node.init] : undefined;
}

export function constantsOf(tree: Tree, own: Reads, everywhere: readonly Reads[]): ConstantFact[] {
  const [comesOfInput, isTool] = [inputTest(tree), toolTest(tree)];
  return tree.spots.flatMap((spot) => {
    const [id, written] = constantAt(tree, spot) ?? [];
    const name = nameOf(id);
    if (!name || !written || requiredBy(written)) return [];
    const given = bare(written);
    // Neither what a package makes nor what the user types is a constant.
    const calls = ofType(spotsOf(given), "CallExpression");
    if (calls.some(({ node }) => requiredBy(node)) || comesOfInput(given)) return [];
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
      plain: !isTool(given) && !isEmptyStore(given),
      holdsText: ofType(spotsOf(given), "StringLiteral", "TemplateLiteral").length > 0,
      ...(value !== undefined && { value }),
      range: rangeOf(given),
      uses: direct + (isField || exported ? total("afterDot") : 0),
    };
  });
}

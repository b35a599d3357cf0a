import type { FieldFact } from "@funfair/engine/source";
import { isJavaScript } from "../file-kinds";
import { isConstantField } from "./constants";
import { givenName, ownerOf } from "./methods";
import { placeOf, type Tree } from "./parse";
import { ancestors, bare, isFunction, nameOf, ofType, receiverOf, type Spot } from "./walk";

/** One that holds a function is a method. */
function declaredFields(tree: Tree): FieldFact[] {
  const spots = ofType(tree.spots, "ClassProperty", "ClassPrivateProperty", "TSParameterProperty");
  return spots.flatMap((spot): FieldFact | [] => {
    const { node } = spot;
    const isParameter = node.type === "TSParameterProperty";
    if (!isParameter && node.value && isFunction(bare(node.value))) return [];
    return {
      name: nameOf(isParameter ? node.parameter : node.key),
      ...placeOf(tree, node),
      owner: ownerOf(tree, spot),
      visibility:
        node.type === "ClassPrivateProperty" ? "private" : (node.accessibility ?? "public"),
      static: !isParameter && node.static,
      final: isConstantField(node) || (node.readonly ?? false),
    };
  });
}

/** The class that `this` belongs to at a spot. A function whose name is capitalised serves as one. */
function classOfThis(tree: Tree, spot: Spot): string {
  const method = ancestors(spot).find(
    ({ node }) => isFunction(node) && node.type !== "ArrowFunctionExpression",
  );
  if (!method) return "";
  if (method.node.type.startsWith("Class")) return ownerOf(tree, spot);
  return /^\p{Lu}/u.test(givenName(method)) ? givenName(method) : "";
}

/** In JavaScript, to assign to `this.level` makes a public field, unless a method or setter has that name. */
function assignedFields(tree: Tree): FieldFact[] {
  const members = ofType(tree.spots, "ClassMethod", "ClassProperty").map(
    (spot) => `${ownerOf(tree, spot)}.${nameOf(spot.node.key)}`,
  );
  const known = new Set(members);
  return ofType(tree.spots, "AssignmentExpression").flatMap((spot): FieldFact | [] => {
    const { left, right } = spot.node;
    if (left.type !== "MemberExpression" || left.property.type === "PrivateName") return [];
    if (receiverOf(left)?.type !== "ThisExpression" || isFunction(right)) return [];
    const [owner, name] = [classOfThis(tree, spot), nameOf(left)];
    if (!owner || !name || known.has(`${owner}.${name}`)) return [];
    known.add(`${owner}.${name}`);
    return {
      name,
      ...placeOf(tree, left),
      owner,
      visibility: "public",
      static: false,
      final: false,
    };
  });
}

/** The fields of a file's classes. An error's, such as its `name`, are there to be read, and are left out. */
export function fieldsOf(tree: Tree): FieldFact[] {
  const errors = ofType(tree.spots, "ClassDeclaration", "ClassExpression")
    .filter(({ node }) => nameOf(node.superClass).endsWith("Error"))
    .map(givenName);
  const isKept = ({ owner }: FieldFact): boolean => !errors.includes(owner);
  if (!isJavaScript(tree.path)) return declaredFields(tree).filter(isKept);
  return [...declaredFields(tree), ...assignedFields(tree)]
    .filter(isKept)
    .map((field) => (field.name.startsWith("_") ? { ...field, privateByCustom: true } : field));
}

import type { FieldFact } from "@funfair/engine/source";
import { ownerOf } from "./methods";
import { placeOf, type Tree } from "./parse";
import { bare, isFunction, nameOf, ofType } from "./walk";

/** The fields of a file's classes. One that holds a function is a method. */
export function fieldsOf(tree: Tree): FieldFact[] {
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
      final: node.readonly ?? false,
    };
  });
}

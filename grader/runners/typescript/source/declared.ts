import type { Node } from "@babel/types";
import { nameOf } from "./walk";

function identifiersOf(node: Node): (Node | null | undefined)[] {
  switch (node.type) {
    case "VariableDeclaration":
      return node.declarations.map(({ id }) => id);
    case "FunctionDeclaration":
    case "ClassDeclaration":
    case "TSEnumDeclaration":
      return [node.id];
    case "TSModuleDeclaration": {
      const inside = node.body?.type === "TSModuleBlock" ? node.body.body : [];
      return inside.flatMap(declaredBy).length > 0 ? [node.id] : [];
    }
    default:
      return [];
  }
}

/** The names that a statement gives to values, as against types. Destructuring is left out. */
export function declaredBy(statement: Node): string[] {
  const node = ("declaration" in statement && statement.declaration) || statement;
  return "declare" in node && node.declare ? [] : identifiersOf(node).map(nameOf).filter(Boolean);
}

import type { Node } from "@babel/types";
import type { Tree } from "./parse";
import { ancestors, isFunction, nameOf, type Spot } from "./walk";

/** A variable, field or parameter. */
export interface Variable {
  name: string;
  node: Node;
  role: "field" | "local" | "parameter";
  type: Node | undefined;
  /** Its first value or, when it has none, whatever the file assigns to that name. */
  values: Node[];
}

/** The type written after a name's colon, or after a function's parameters. */
export function annotated(annotation: Node | null | undefined): Node | undefined {
  return annotation?.type === "TSTypeAnnotation" ? annotation.typeAnnotation : undefined;
}

type Declared = [id: Node, role: Variable["role"], value?: Node | null];

function declaredAt(spot: Spot): Declared | undefined {
  const { node, field, parent } = spot;
  switch (node.type) {
    case "VariableDeclarator": {
      const local = ancestors(spot).some((around) => isFunction(around.node));
      return [node.id, local ? "local" : "field", node.init];
    }
    case "ClassProperty":
    case "ClassPrivateProperty":
      return [node.key, "field", node.value];
    case "ObjectProperty":
      return node.shorthand ? undefined : [node.key, "field", node.value];
    case "TSParameterProperty":
      return undefined;
    default: {
      const role = field === "parameter" ? "field" : "parameter";
      if (role === "parameter" && !(field === "params" && parent && isFunction(parent.node)))
        return undefined;
      return node.type === "AssignmentPattern" ? [node.left, role, node.right] : [node, role];
    }
  }
}

export function variablesOf({ spots }: Tree): Variable[] {
  const assigned = new Map<string, Node[]>();
  for (const { node } of spots) {
    if (node.type !== "AssignmentExpression") continue;
    const name = nameOf(node.left);
    assigned.set(name, [...(assigned.get(name) ?? []), node.right]);
  }
  return spots.flatMap((spot) => {
    const [id, role, value] = declaredAt(spot) ?? [];
    const name = nameOf(id);
    if (!id || !role || !name) return [];
    const typed = [spot.node, id].find((it) => "typeAnnotation" in it) as { typeAnnotation?: Node };
    const values = value ? [value] : (assigned.get(name) ?? []);
    return { name, node: spot.node, role, type: annotated(typed?.typeAnnotation), values };
  });
}

import type { AssignmentExpression, Node } from "@babel/types";
import { methodName } from "./methods";
import type { Tree } from "./parse";
import {
  ancestors,
  functionAround,
  isFunction,
  nameOf,
  ofType,
  receiverOf,
  type Spot,
} from "./walk";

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

/** A first value such as `null` only holds a place, and says nothing of what is kept there. */
function isPlaceholder(value: Node): boolean {
  return value.type === "NullLiteral" || nameOf(value) === "undefined";
}

function assignmentsByName({ spots }: Tree): Map<string, AssignmentExpression[]> {
  const assignments = new Map<string, AssignmentExpression[]>();
  for (const { node } of ofType(spots, "AssignmentExpression")) {
    const name = nameOf(node.left);
    if (name) assignments.set(name, [...(assignments.get(name) ?? []), node]);
  }
  return assignments;
}

/** The variables, fields and parameters that a file declares. */
export function declaredVariables(tree: Tree): Variable[] {
  const assignments = assignmentsByName(tree);
  return tree.spots.flatMap((spot) => {
    const [id, role, value] = declaredAt(spot) ?? [];
    const name = nameOf(id);
    if (!id || !role || !name) return [];
    const typed = [spot.node, id].find((it) => "typeAnnotation" in it) as { typeAnnotation?: Node };
    const later = (assignments.get(name) ?? []).map(({ right }) => right);
    const values = value && !isPlaceholder(value) ? [value] : later;
    return { name, node: spot.node, role, type: annotated(typed?.typeAnnotation), values };
  });
}

/** The variables that are filled together from a list, as in `const [a, b] = [1, 2]` and `= pair()`. */
export function unpackedVariables({ spots }: Tree): Variable[] {
  const returnedBy = (call: Node): Node[] =>
    ofType(spots, "ReturnStatement").flatMap((spot) => {
      const method = functionAround(spot);
      const isCalled = method && "callee" in call && methodName(method) === nameOf(call.callee);
      return isCalled && spot.node.argument ? spot.node.argument : [];
    });
  return ofType(spots, "ArrayPattern").flatMap(({ node: pattern, parent }) => {
    const holder = parent?.node;
    const list =
      holder?.type === "VariableDeclarator"
        ? holder.init
        : holder?.type === "AssignmentExpression" && holder.right;
    const lists = list ? [list, ...returnedBy(list)] : [];
    return pattern.elements.flatMap((node, at): Variable | [] => {
      const values = lists.flatMap(
        (it) => (it.type === "ArrayExpression" && it.elements[at]) || [],
      );
      const name = nameOf(node);
      return node && name ? { name, node, role: "field", type: undefined, values } : [];
    });
  });
}

/** The declared variables, and those that JavaScript makes at an assignment, as in `this.wall = []`. */
export function variablesOf(tree: Tree): Variable[] {
  const declared = declaredVariables(tree);
  const undeclared = [...assignmentsByName(tree)].flatMap(([name, all]): Variable | [] => {
    const namesakes = declared.filter((variable) => variable.name === name);
    // `this.wall` is not the parameter or local `wall`, though a field of that name may be it.
    const isDeclared = ({ left, right }: AssignmentExpression): boolean =>
      receiverOf(left)
        ? namesakes.some(({ role }) => role === "field" || nameOf(right) === name)
        : namesakes.length > 0;
    const own = all.filter((assignment) => !isDeclared(assignment));
    if (!own[0]) return [];
    const values = own.map(({ right }) => right);
    return { name, node: own[0], role: "field", type: undefined, values };
  });
  return [...declared, ...undeclared];
}

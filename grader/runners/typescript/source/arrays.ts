import type { Node } from "@babel/types";
import type { ArrayFact } from "@funfair/engine/source";
import { useOfLocal } from "./array-uses";
import { givenName, methodName } from "./methods";
import { placeOf, type Tree } from "./parse";
import { pieceOf } from "./statements";
import { annotated, unpackedVariables, type Variable, variablesOf } from "./variables";
import {
  ancestors,
  bare,
  FUNCTIONS,
  functionAround,
  holderOf,
  nameOf,
  ofType,
  receiverOf,
  type Spot,
} from "./walk";

/** Methods that give an array whatever they are called on. */
const MAKERS =
  /^(map|filter|fill|flat|flatMap|split|splice|sort|reverse|with|to(Sorted|Reversed|Spliced))$/;
const ARRAY_CLASS = /^(Readonly|(Big)?(Int|Uint|Float)\d+(Clamped)?)?Array$/;
/** How many steps of "a function returns a variable that holds another's result" are followed. */
const ROUNDS = 3;

interface Unnamed {
  /** The name of the method that returns or makes it. */
  name: string;
  value: Node;
  use?: ArrayFact["use"];
}

function returnsOf({ spots }: Tree): Unnamed[] {
  return spots.flatMap((spot: Spot) => {
    const { node } = spot;
    if (node.type === "ArrowFunctionExpression")
      return { name: methodName(spot), value: node.body };
    if (node.type !== "ReturnStatement" || !node.argument) return [];
    const method = functionAround(spot);
    return { name: method ? methodName(method) : "", value: node.argument };
  });
}

/** Whether a value is assigned, taken apart at once as in `[a, b] = [b, a]`, or added to an array. */
function isPutAway(spot: Spot): boolean {
  const holder = holderOf(spot)?.node;
  if (holder?.type !== "CallExpression") {
    return holder?.type === "AssignmentExpression" || holder?.type === "VariableDeclarator";
  }
  return /^(push|unshift|fill)$/.test(nameOf(holder.callee));
}

/** The array literals that are no part of a listed array, as in `["h", "l"].includes(word)`. */
function looseLiterals(tree: Tree, listed: ReadonlySet<Node>): Unnamed[] {
  const isListed = ({ node }: Spot): boolean => listed.has(node);
  const isArray = (spot: Spot): boolean => isListed(spot) || spot.node.type === "ArrayExpression";
  return ofType(tree.spots, "ArrayExpression")
    .filter((spot) => !isListed(spot) && !isPutAway(spot) && !ancestors(spot).some(isArray))
    .map((spot) => ({
      name: pieceOf(tree, spot).within,
      value: spot.node,
      use: /^(join|includes|forEach)$/.test(nameOf(spot.parent?.node)) ? "scratch" : undefined,
    }));
}

/** The arrays made for a parameter, as in `play(Array(20))` and `function play(popped = Array(20))`. */
function madeForParameters(tree: Tree, listed: ReadonlySet<Node>): Unnamed[] {
  const own = ofType(tree.spots, ...FUNCTIONS, "ClassDeclaration", "ClassExpression").map(
    givenName,
  );
  const isForParameter = ({ field, parent }: Spot): boolean => {
    if (parent?.node.type === "AssignmentPattern") return field === "right";
    const callee = parent && "callee" in parent.node ? nameOf(parent.node.callee) : "";
    return field === "arguments" && callee !== "" && own.includes(callee);
  };
  const isListed = ({ node }: Spot): boolean => listed.has(node);
  return tree.spots
    .filter((spot) => isForParameter(spot) && isBlank(spot.node) && !ancestors(spot).some(isListed))
    .map((spot) => ({ name: pieceOf(tree, spot).within, value: spot.node }));
}

/** Whether a value is a new array that is made from no other, as `Array(20).fill(0)` and `[]` are. */
function isBlank(node: Node): boolean {
  if (node.type === "ArrayExpression") return node.elements.length === 0;
  if (node.type !== "CallExpression" && node.type !== "NewExpression") return false;
  const receiver = receiverOf(node.callee);
  if (ARRAY_CLASS.test(nameOf(receiver ?? node.callee))) return true;
  return receiver !== undefined && MAKERS.test(nameOf(node.callee)) && isBlank(receiver);
}

/** Finds the arrays of every file. With no type checker, it follows written types and names. */
export function arraysOf(trees: readonly Tree[]): ArrayFact[][] {
  const aliases = new Set<string>();
  const methods = new Set<string>();

  function isArrayType(type: Node | undefined): boolean {
    if (type?.type === "TSUnionType") return type.types.some(isArrayType);
    if (type?.type === "TSTypeOperator" || type?.type === "TSParenthesizedType") {
      return isArrayType(type.typeAnnotation);
    }
    if (type?.type !== "TSTypeReference") return /^TS(Array|Tuple)Type$/.test(type?.type ?? "");
    return ARRAY_CLASS.test(nameOf(type.typeName)) || aliases.has(nameOf(type.typeName));
  }

  function makesArray(wrapped: Node, known: ReadonlySet<string>): boolean {
    const node = bare(wrapped);
    if (node.type === "ArrayExpression") return true;
    if (node.type === "ConditionalExpression") return makesArray(node.consequent, known);
    if (node.type === "LogicalExpression") return makesArray(node.right, known);
    if (node.type === "AssignmentExpression") return makesArray(node.right, known);
    if (node.type === "AwaitExpression") return makesArray(node.argument, known);
    if (node.type !== "CallExpression" && node.type !== "NewExpression") return false;
    const name = nameOf(node.callee);
    const receiver = receiverOf(node.callee);
    if (ARRAY_CLASS.test(name)) return true;
    if (!receiver) return name === "structuredClone" && known.has(nameOf(node.arguments[0]));
    if (/^(seal|freeze)$/.test(name)) return node.arguments.some((it) => makesArray(it, known));
    if (/^(from|of)$/.test(name)) return ARRAY_CLASS.test(nameOf(receiver));
    if (!/^(slice|concat)$/.test(name)) return MAKERS.test(name);
    return known.has(nameOf(receiver)) || makesArray(receiver, known);
  }

  function givesArray(wrapped: Node, known: ReadonlySet<string>): boolean {
    const node = bare(wrapped);
    if (node.type === "AwaitExpression") return givesArray(node.argument, known);
    return (
      makesArray(node, known) ||
      (node.type === "CallExpression" && methods.has(nameOf(node.callee)))
    );
  }

  const files = trees.map((tree) => {
    return {
      tree,
      variables: [...variablesOf(tree), ...unpackedVariables(tree)],
      returns: returnsOf(tree),
      known: new Set<string>(),
    };
  });
  const holdsArray = ({ type, values }: Variable, known: ReadonlySet<string>): boolean =>
    isArrayType(type) || values.some((value) => givesArray(value, known));

  for (let round = 0; round < ROUNDS; round++) {
    for (const { tree, variables, returns, known } of files) {
      for (const { node } of ofType(tree.spots, "TSTypeAliasDeclaration")) {
        if (isArrayType(node.typeAnnotation)) aliases.add(node.id.name);
      }
      for (const spot of ofType(tree.spots, ...FUNCTIONS)) {
        if (isArrayType(annotated(spot.node.returnType))) methods.add(methodName(spot));
      }
      for (const variable of variables) if (holdsArray(variable, known)) known.add(variable.name);
      for (const { name, value } of returns) {
        if (givesArray(value, known) || known.has(nameOf(value))) methods.add(name);
      }
      methods.delete("");
    }
  }

  return files.map(({ tree, variables, returns, known }) => {
    const named = variables.filter((variable) => holdsArray(variable, known));
    const returned = returns.filter(({ name, value }) => name && makesArray(value, known));
    const listed = [...named.flatMap(({ values }) => values), ...returned.map((it) => it.value)];
    const madeHere = named.filter(({ role }) => role !== "parameter").flatMap((it) => it.values);
    const handed = madeForParameters(tree, new Set(madeHere));
    const isResult = (value: Node): boolean =>
      givesArray(value, known) && !makesArray(value, known);
    const useOf = (variable: Variable): Pick<ArrayFact, "use"> => {
      const local = variable.role === "local" ? useOfLocal(tree, variable) : undefined;
      const isReceived = variable.values.length > 0 && variable.values.every(isResult);
      const use = isReceived && local !== "scratch" ? "received" : local;
      return use ? { use } : {};
    };
    return [
      ...named
        .filter(
          ({ name, role }) =>
            name !== "args" && !(role === "parameter" && /^_?arg[sv]$/.test(name)),
        )
        .map((it) => ({ name: it.name, ...placeOf(tree, it.node), role: it.role, ...useOf(it) })),
      ...[
        ...returned.map((it): Unnamed => ({ ...it, use: "returned" })),
        ...handed,
        ...looseLiterals(tree, new Set([...listed, ...handed.map(({ value }) => value)])),
      ].map(({ name, value, use }) => ({
        name,
        ...placeOf(tree, value),
        role: "unnamed" as const,
        ...(use && { use }),
      })),
    ];
  });
}

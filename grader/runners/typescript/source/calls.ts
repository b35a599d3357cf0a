import type { Node } from "@babel/types";
import type { CallFact } from "@funfair/engine/source";
import { type Binding, basicsName, bindingsOf } from "./imports";
import { methodName, methodsOf, ownerOf } from "./methods";
import { keepsListening, keyboardReads, namedCallbacks } from "./node-input";
import { placeOf, type Tree } from "./parse";
import { callingAgain } from "./statements";
import { variablesOf } from "./variables";
import {
  ancestors,
  bare,
  endOf,
  isFunction,
  LOOPS,
  nameOf,
  ofType,
  receiverOf,
  startOf,
} from "./walk";

/** For each variable of a file, the class from `@funfair/basics` that it holds; else empty. */
export type Holdings = Map<string, string>;

const REPEATING = ["forEach", "map", "flatMap", "filter", "reduce", "from"];

function madeClass(value: Node, bindings: readonly Binding[]): string | undefined {
  const node = bare(value);
  return node.type === "NewExpression" ? basicsName(node.callee, bindings) : undefined;
}

function hasArguments(node: Node): boolean {
  return node.type === "NewExpression" && node.arguments.length > 0;
}

export function holdingsOf(tree: Tree): Holdings {
  const bindings = bindingsOf(tree);
  const holdings: Holdings = new Map();
  for (const { name, type, values } of variablesOf(tree)) {
    const declared = type?.type === "TSTypeReference" && basicsName(type.typeName, bindings);
    const made = values.map((value) => madeClass(value, bindings)).find(Boolean);
    // A Scanner over a text reads nothing that the user types.
    const overText = made === "Scanner" && values.map(bare).every(hasArguments);
    holdings.set(name, holdings.get(name) || (!overText && (declared || made)) || "");
  }
  return holdings;
}

/** The calls of a file. `everywhere` has the holdings of every file, for imported variables. */
export function callsOf(tree: Tree, own: Holdings, everywhere: readonly Holdings[]): CallFact[] {
  const bindings = bindingsOf(tree);
  const readsKeyboard = keyboardReads(tree);
  const held = (name: string): string | undefined =>
    own.get(name) ?? everywhere.map((holdings) => holdings.get(name)).find(Boolean);

  function effectOf(callee: Node, receiverText: string): CallFact["effect"] {
    const name = nameOf(callee);
    if (/^print(ln)?$/.test(basicsName(callee, bindings) ?? "")) return "output";
    if (receiverText === "console" || /^(process\.)?std(out|err)$/.test(receiverText))
      return "output";
    if (receiverText === "Math" && name === "random") return "random";
    const receiver = receiverOf(callee);
    const from = bindings.find(({ local }) => local === nameOf(receiver ?? callee))?.from;
    if (name === "randomInt" && /^(node:)?crypto$/.test(from ?? "")) return "random";
    const kind = receiver && (madeClass(receiver, bindings) ?? held(nameOf(receiver)));
    if (kind === "Scanner" && /^(next|hasNext)/.test(name)) return "input";
    return kind === "Random" && name.startsWith("next") ? "random" : undefined;
  }

  const methods = methodsOf(tree).map(({ name }) => name);
  const listens = (node: Node): boolean =>
    node.type === "CallExpression" && keepsListening(node) && readsKeyboard(node);

  const calls = ofType(tree.spots, "CallExpression", "OptionalCallExpression", "NewExpression");
  return calls.flatMap((spot) => {
    const { callee, type } = spot.node;
    const name = basicsName(callee, bindings) ?? nameOf(callee);
    if (!name) return [];
    const before = receiverOf(callee);
    const written = before ? tree.text.slice(startOf(before), endOf(before)) : "";
    const around = ancestors(spot);
    const method = around.find((it) => isFunction(it.node) && methodName(it));
    const inside = method ? around.slice(0, around.indexOf(method)) : around;
    const inLoop = inside.some(({ node, parent }) => {
      const caller = isFunction(node) && parent?.node.type === "CallExpression" && parent.node;
      return caller
        ? REPEATING.includes(nameOf(caller.callee))
        : LOOPS.some((it) => it === node.type);
    });
    const direct = readsKeyboard(spot.node) ? "input" : effectOf(callee, written);
    const effect = type === "NewExpression" ? undefined : direct;
    const inListener = inside.some(
      ({ node, parent }) => isFunction(node) && parent && listens(parent.node),
    );
    const call: CallFact = {
      name,
      ...placeOf(tree, spot.node),
      receiver: type === "NewExpression" ? "new" : written,
      owner: ownerOf(tree, spot),
      within: method ? methodName(method) : "",
      inLoop,
      ...(effect && { effect }),
      ...(inListener && { forEachLine: true }),
      again: callingAgain(tree, spot),
    };
    const later = namedCallbacks(spot.node, methods).map((node) => ({
      name: nameOf(node),
      ...placeOf(tree, node),
      receiver: "",
      owner: call.owner,
      within: call.within,
      inLoop,
      ...(listens(spot.node) && { forEachLine: true }),
      again: [],
    }));
    return [call, ...later];
  });
}

import type { Node } from "@babel/types";
import type { CallFact } from "@funfair/engine/source";
import { type Binding, basicsName, bindingsOf } from "./imports";
import { methodName, methodsOf, ownerOf } from "./methods";
import {
  isLeftToListener,
  keepsListening,
  keyboardReads,
  loopsOverKeyboard,
  waits,
} from "./node-input";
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
  type Spot,
  spotsOf,
  startOf,
} from "./walk";

/** For each variable of a file, the class from `@funfair/basics` that it holds; else empty. */
export type Holdings = Map<string, string>;

const REPEATING = ["forEach", "map", "flatMap", "filter", "reduce", "from"];

type Setting = Omit<CallFact, "name" | "receiver" | "effect" | "again">;

/** Whether what a spot holds may run many times: a loop, `forEach`, or a function that names itself. */
function repeats({ node, parent }: Spot): boolean {
  if (!isFunction(node)) return LOOPS.some((it) => it === node.type);
  const own = node.type === "FunctionExpression" ? nameOf(node.id) : "";
  if (own && spotsOf(node).some((it) => it.field !== "id" && nameOf(it.node) === own)) return true;
  return parent?.node.type === "CallExpression" && REPEATING.includes(nameOf(parent.node.callee));
}

/** Whether a value is given to a variable, and not to an export. */
function isKeptInVariable({ field, parent }: Spot): boolean {
  const holder = parent?.node;
  if (holder?.type !== "AssignmentExpression") return field === "init";
  return field === "right" && holder.left.type === "Identifier";
}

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
  const hasListener = tree.spots.some(({ node }) => listens(node));

  /** Where a spot stands, as a call's facts tell it. */
  function settingOf(spot: Spot): Setting {
    const around = ancestors(spot);
    const method = around.find((it) => isFunction(it.node) && methodName(it));
    const inside = method ? around.slice(0, around.indexOf(method)) : around;
    const isForEachLine = ({ node, parent }: Spot): boolean =>
      loopsOverKeyboard(tree, node) || (isFunction(node) && !!parent && listens(parent.node));
    return {
      ...placeOf(tree, spot.node),
      owner: ownerOf(tree, spot),
      within: method ? methodName(method) : "",
      inLoop: inside.some(repeats),
      ...(inside.some(isForEachLine) && { forEachLine: true }),
    };
  }

  function callAt(spot: Spot<Extract<Node, { callee: Node; arguments: unknown }>>): CallFact[] {
    const { callee, type } = spot.node;
    const name = basicsName(callee, bindings) ?? nameOf(callee);
    if (!name) return [];
    const before = receiverOf(callee);
    const written = before ? tree.text.slice(startOf(before), endOf(before)) : "";
    const direct = readsKeyboard(spot.node) ? "input" : effectOf(callee, written);
    const awaitsLine = hasListener && isLeftToListener(spot.node) ? "input" : undefined;
    const effect = type === "NewExpression" ? awaitsLine : direct;
    const receiver = type === "NewExpression" ? "new" : written;
    return [
      {
        name,
        ...settingOf(spot),
        receiver,
        ...(effect && { effect }),
        again: callingAgain(tree, spot),
      },
    ];
  }

  /**
   * A method that is handed over by name is called later, as in `question("? ", onAnswer)`. So is
   * one that is put by for a listener, as in `onLine = takeHint`.
   */
  function laterCallAt(spot: Spot): CallFact[] {
    const { node, field, parent } = spot;
    const name = nameOf(node);
    if (!parent || !methods.includes(name)) return [];
    const taker = field === "arguments" && parent.node.type === "CallExpression" && parent.node;
    const isHanded = taker && (waits(taker) || methods.includes(nameOf(taker.callee)));
    const isPutBy = hasListener && isKeptInVariable(spot);
    if (!isHanded && !isPutBy) return [];
    const forEachLine = isPutBy || listens(parent.node);
    return [
      { name, ...settingOf(spot), receiver: "", ...(forEachLine && { forEachLine }), again: [] },
    ];
  }

  return tree.spots.flatMap((spot): CallFact[] => {
    const [call] = ofType([spot], "CallExpression", "OptionalCallExpression", "NewExpression");
    if (call) return callAt(call);
    if (loopsOverKeyboard(tree, spot.node)) {
      return [
        {
          name: "await",
          ...settingOf(spot),
          receiver: "",
          inLoop: true,
          effect: "input",
          again: [],
        },
      ];
    }
    return /^(Identifier|MemberExpression)$/.test(spot.node.type) ? laterCallAt(spot) : [];
  });
}

import type { Node } from "@babel/types";
import type { Problem } from "@funfair/engine/source";
import { bindingsOf, importsOf } from "../source/imports";
import { methodName } from "../source/methods";
import { placeOf, type Tree } from "../source/parse";
import { variablesOf } from "../source/variables";
import {
  bare,
  FUNCTIONS,
  functionAround,
  holderOf,
  nameOf,
  ofType,
  receiverOf,
  type Spot,
} from "../source/walk";

const PROMISE_METHODS = /^(then|catch|finally)$/;
const TAKES_A_VALUE = /^(Number|String|parseInt|parseFloat)$/;

function isNewPromise(node: Node | null | undefined): boolean {
  return node?.type === "NewExpression" && nameOf(node.callee) === "Promise";
}

/** The names that belong only to functions that give a promise. */
function promising(tree: Tree): string[] {
  const functions = ofType(tree.spots, ...FUNCTIONS);
  const gives = ({ node: { async, generator, body } }: (typeof functions)[number]): boolean =>
    (async && !generator) ||
    isNewPromise(body) ||
    (body.type === "BlockStatement" &&
      body.body.some((it) => it.type === "ReturnStatement" && isNewPromise(it.argument)));
  const plain = functions.filter((spot) => !gives(spot)).map(methodName);
  const question = /readline\/promises/.test(tree.text) ? ["question"] : [];
  return [...functions.filter(gives).map(methodName), ...question].filter(
    (name) => name !== "" && !plain.includes(name),
  );
}

/** Whether an expression is used in a way that makes no sense for a promise. */
function isUsedAsValue(spot: Spot): boolean {
  const holder = holderOf(spot)?.node;
  if (holder?.type === "MemberExpression") return !PROMISE_METHODS.test(nameOf(holder));
  if (holder?.type === "CallExpression") return TAKES_A_VALUE.test(nameOf(holder.callee));
  if (holder?.type === "BinaryExpression") {
    const isAbsence = (side: Node): boolean =>
      side.type === "NullLiteral" || nameOf(side) === "undefined";
    return holder.operator !== "instanceof" && ![holder.left, holder.right].some(isAbsence);
  }
  const isTested = spot.field === "test" && spot.node.type === "CallExpression";
  return isTested || spot.field === "discriminant" || holder?.type === "TemplateLiteral";
}

function missingAwaits(tree: Tree): Problem[] {
  const names = promising(tree);
  if (names.length === 0) return [];
  const isPromise = (node: Node): boolean =>
    node.type === "CallExpression" && names.includes(nameOf(node.callee));
  const homeOf = (spot: Spot | undefined): Spot | undefined => spot && functionAround(spot);
  const variables = variablesOf(tree).map((variable) => ({
    ...variable,
    home: homeOf(tree.spots.find(({ node }) => node === variable.node)),
  }));
  const assignments = ofType(tree.spots, "AssignmentExpression").map(({ node }) => node);

  /** The call that gave a variable its value, if it never holds anything but a promise. */
  function callHeldBy(spot: Spot): Node | undefined {
    const name = nameOf(spot.node);
    const held = variables.filter((it) => it.name === name && it.home === homeOf(spot));
    const assigned = assignments.filter(({ left }) => nameOf(left) === name);
    const values = [...held.flatMap((it) => it.values), ...assigned.map(({ right }) => right)];
    const isOnlyPromises = held.length === 1 && values.map(bare).every(isPromise);
    return isOnlyPromises && spot.field !== "property" ? values[0] : undefined;
  }

  return ofType(tree.spots, "CallExpression", "Identifier")
    .filter(isUsedAsValue)
    .flatMap((spot) => {
      const call = spot.node.type === "Identifier" ? callHeldBy(spot) : spot.node;
      if (call?.type !== "CallExpression" || !isPromise(call)) return [];
      const message = `${nameOf(call.callee)}(...) on line ${placeOf(tree, call).line} gives a promise, which is used as if it were the value. Write await before that call, in an async function.`;
      return { message, place: placeOf(tree, spot.node) };
    });
}

function leftOpen(tree: Tree): Problem[] {
  const calls = ofType(tree.spots, "CallExpression").map(({ node }) => node);
  const opening = calls.find(({ callee }) => nameOf(callee) === "createInterface");
  const asks =
    calls.some(({ callee }) => nameOf(callee) === "question") ||
    tree.text.includes("Symbol.asyncIterator");
  const mayBeClosed = /\b(close|exit|pause|destroy|unref|export|exports)\b/.test(tree.text);
  if (!opening || !asks || mayBeClosed) return [];
  const message =
    "This file never closes its readline interface, and a program cannot end while that is open. Call close() on it after the last answer.";
  return [{ message, place: placeOf(tree, opening) }];
}

/** `prompt-sync` gives a function that makes `prompt`, and the second pair of brackets is easily lost. */
function promptNotMade(tree: Tree): Problem[] {
  const makers = bindingsOf(tree).filter(({ from }) => from === "prompt-sync");
  return ofType(tree.spots, "CallExpression")
    .filter(({ node }) => makers.some(({ local }) => local === nameOf(node.callee)))
    .filter(({ node }) => /^(String|Template)Literal$/.test(node.arguments[0]?.type ?? ""))
    .map(({ node }) => ({
      message:
        'This reads nothing, since prompt-sync must first be called to make a prompt: const prompt = require("prompt-sync")();',
      place: placeOf(tree, node),
    }));
}

function questionWithoutPromise(tree: Tree): Problem[] {
  const modules = importsOf(tree).map(({ name }) => name.replace(/^node:/, ""));
  if (!modules.includes("readline") || /promis/i.test(tree.text)) return [];
  return ofType(tree.spots, "CallExpression")
    .filter(({ node }) => receiverOf(node.callee) && nameOf(node.callee) === "question")
    .filter(({ node }) => node.arguments.length === 1 && !modules.includes("readline-sync"))
    .map(({ node }) => ({
      message:
        'This question has no callback, so it gives no answer. To await one, import "node:readline/promises" in place of "node:readline".',
      place: placeOf(tree, node),
    }));
}

/** The usual beginner's errors that a file's text shows. */
export function pitfallsOf(tree: Tree): Problem[] {
  return [
    ...missingAwaits(tree),
    ...promptNotMade(tree),
    ...questionWithoutPromise(tree),
    ...leftOpen(tree),
  ];
}

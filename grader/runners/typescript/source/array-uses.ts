import type { Node } from "@babel/types";
import type { ArrayFact } from "@funfair/engine/source";
import type { Tree } from "./parse";
import type { Variable } from "./variables";
import { ancestors, functionAround, holderOf, nameOf, ofType, type Spot } from "./walk";

/** Whether a function can stop for input that it does not read by name: it waits, or calls a parameter. */
function mayWait({ spots }: Tree, home: Spot): boolean {
  const parameters = "params" in home.node ? home.node.params.map((it) => nameOf(it)) : [];
  const waits = ({ node }: Spot): boolean =>
    node.type === "AwaitExpression" ||
    node.type === "YieldExpression" ||
    (node.type === "ForOfStatement" && node.await === true) ||
    (node.type === "CallExpression" &&
      node.callee.type === "Identifier" &&
      parameters.includes(node.callee.name));
  const isInOpenLoop = (spot: Spot): boolean =>
    [spot, ...ancestors(spot)].some(({ node }) => isOpenLoop(node));
  return spots.some((spot) => waits(spot) && functionAround(spot) === home && isInOpenLoop(spot));
}

/** A loop that does not simply count or go through a list, as a game's loop of turns does not. */
function isOpenLoop(node: Node): boolean {
  if (node.type === "ForStatement") return !node.update || node.test?.type !== "BinaryExpression";
  if (node.type === "ForOfStatement") return node.await === true;
  return node.type === "WhileStatement" || node.type === "DoWhileStatement";
}

/** Whether an array is only looked into, gone through or printed at this spot. */
function staysPut(spot: Spot): boolean {
  const holder = holderOf(spot)?.node;
  if (holder?.type === "CallExpression")
    return /^(log|table|println|print)$/.test(nameOf(holder.callee));
  const isTakenApart = holder?.type === "SpreadElement" || holder?.type === "ForOfStatement";
  const isRefilled = holder?.type === "AssignmentExpression" && spot.field === "left";
  return isTakenApart || isRefilled || spot.field === "object";
}

/** What becomes of a local array, going by every mention of its name in its function. */
export function useOfLocal(tree: Tree, { name, node }: Variable): ArrayFact["use"] {
  const { spots } = tree;
  const declaration = spots.find((spot) => spot.node === node);
  const home = declaration && functionAround(declaration);
  const mentions = ofType(spots, "Identifier").filter(
    (spot) =>
      spot.node.name === name &&
      !["id", "key", "property"].includes(spot.field) &&
      ancestors(spot).some((around) => around === home),
  );
  if (mentions.some(({ parent }) => parent?.node.type === "ReturnStatement")) return "returned";
  const givesItself = (spot: Spot): boolean =>
    spot.field === "object" && /^(sort|reverse|fill)$/.test(nameOf(spot.parent?.node));
  const stays = (spot: Spot): boolean =>
    staysPut(spot) && !givesItself(spot) && functionAround(spot) === home;
  return mentions.every(stays) && !(home && mayWait(tree, home)) ? "scratch" : undefined;
}

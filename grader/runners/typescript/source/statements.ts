import type { Node } from "@babel/types";
import type { Edit } from "@funfair/engine/program";
import type { LoopFact, Piece, StatementFact } from "@funfair/engine/syntax";
import { callBefore, catching, goRoundOnce } from "../../shared/brace-edits";
import { methodName } from "./methods";
import { placeOf, type Tree } from "./parse";
import { ancestors, isFunction, LOOPS, ofType, rangeOf, type Spot } from "./walk";

const STATEMENT_LISTS = ["Program", "BlockStatement", "SwitchCase", "StaticBlock", "TSModuleBlock"];

/** Where a node is: its lines, its offsets and its method. */
export function pieceOf(tree: Tree, spot: Spot): Piece {
  const method = ancestors(spot).find((it) => isFunction(it.node) && methodName(it));
  return {
    ...placeOf(tree, spot.node),
    endLine: spot.node.loc?.end.line ?? 1,
    range: rangeOf(spot.node),
    within: method ? methodName(method) : "",
  };
}

function textOf({ text }: Tree, node: Node): string {
  const { start, end } = rangeOf(node);
  return text.slice(start, end);
}

function comparesSizes(test: Node): boolean {
  if (test.type === "LogicalExpression") return [test.left, test.right].some(comparesSizes);
  return test.type === "BinaryExpression" && /^[<>]=?$/.test(test.operator);
}

export function loopsOf(tree: Tree): LoopFact[] {
  return ofType(tree.spots, ...LOOPS).map((spot) => {
    const { node } = spot;
    const condition = "right" in node ? node.right : node.test;
    return {
      ...pieceOf(tree, spot),
      condition: condition ? textOf(tree, condition) : "",
      counted: condition ? comparesSizes(condition) : false,
      once: goRoundOnce(tree.path, rangeOf(node.body)),
    };
  });
}

export function statementsOf(tree: Tree): StatementFact[] {
  return ofType(tree.spots, "ExpressionStatement", "BlockStatement").map((spot) => ({
    ...pieceOf(tree, spot),
    kind: spot.node.type === "BlockStatement" ? "block" : "action",
    catching: catching(tree.path, rangeOf(spot.node), "catch"),
  }));
}

/** The edits that make a call once more; none where no statement of its function holds it. */
export function callingAgain(tree: Tree, call: Spot): Edit[] {
  const holder = ancestors(call).find(
    ({ node, parent }) =>
      isFunction(node) ||
      node.type.endsWith("Statement") ||
      STATEMENT_LISTS.includes(parent?.node.type ?? ""),
  );
  if (!holder || isFunction(holder.node)) return [];
  const whole = call.parent?.node.type === "AwaitExpression" ? call.parent : call;
  const alone = !STATEMENT_LISTS.includes(holder.parent?.node.type ?? "");
  return callBefore(tree.path, rangeOf(holder.node), textOf(tree, whole.node), alone);
}

import { HOOKS } from "../code";
import { holderOf, type Spot, startOf } from "../source/walk";

const MAKERS = ["ArrayExpression", "NewExpression", "CallExpression"];
const HOLDERS = [
  "VariableDeclarator",
  "AssignmentExpression",
  "ClassProperty",
  "ClassPrivateProperty",
  "ObjectProperty",
  "ReturnStatement",
  "ArrowFunctionExpression",
];

/** The text to put round an expression that may make an array and keep it; else nothing. */
export function keeping(spot: Spot, path: string): [before: string, after: string] | undefined {
  const isKept = HOLDERS.includes(holderOf(spot)?.node.type ?? "");
  if (!isKept || !MAKERS.includes(spot.node.type) || spot.field === "key") return undefined;
  return [` ${HOOKS}.keep(`, `, ${JSON.stringify(`${path}@${startOf(spot.node)}`)})`];
}

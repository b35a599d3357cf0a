import type { Node } from "@babel/types";
import { requiredBy } from "./imports";
import { methodName } from "./methods";
import type { Tree } from "./parse";
import { ancestors, FUNCTIONS, isFunction, nameOf, ofType, type Spot } from "./walk";

/** The functions where a program could start: any `main`, or failing that the default export. */
export function mainsOf({ spots }: Tree): Spot[] {
  const outer = ofType(spots, ...FUNCTIONS).filter(
    (spot) => !ancestors(spot).some(({ node }) => isFunction(node)),
  );
  const mains = outer.filter((spot) => methodName(spot).toLowerCase() === "main");
  if (mains.length > 0) return mains;
  const [exported] = ofType(spots, "ExportDefaultDeclaration");
  const declared = exported?.node.declaration;
  return outer.filter(
    (spot) =>
      spot.node === declared ||
      (declared?.type === "Identifier" && methodName(spot) === nameOf(declared)),
  );
}

function acts(statement: Node): boolean {
  if (statement.type !== "ExpressionStatement") return /(?<!Empty)Statement$/.test(statement.type);
  const { expression } = statement;
  return expression.type !== "AssignmentExpression" && requiredBy(expression) === undefined;
}

/** Whether loading a file does more than declare things. */
export function startsItself({ ast }: Tree): boolean {
  return ast.program.body.some(acts);
}

/** Whether a program can start in a file. A default export counts only if it needs no arguments. */
export function isRunnable(tree: Tree): boolean {
  const callable = (spot: Spot): boolean =>
    methodName(spot).toLowerCase() === "main" ||
    ("params" in spot.node && spot.node.params.length === 0);
  const renamed = ofType(tree.spots, "ExportSpecifier").some(
    ({ node }) => nameOf(node.exported) === "main",
  );
  return renamed || startsItself(tree) || mainsOf(tree).some(callable);
}

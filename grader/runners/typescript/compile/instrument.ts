import type { Node } from "@babel/types";
import MagicString from "magic-string";
import { HOOKS } from "../code";
import { declaredBy } from "../source/declared";
import type { Tree } from "../source/parse";
import { mainsOf } from "../source/start";
import { endOf, isFunction, LOOPS, startOf } from "../source/walk";
import { unwrapNamespace } from "./namespaces";
import { hoistImports, keepRequire, terminate } from "./normalise";
import { keeping } from "./watch";

const STEP = `${HOOKS}.step()`;

/** Puts text round a node. Nodes must be visited from the outside in. No text may break a line. */
export function wrap(edits: MagicString, node: Node, before: string, after: string): void {
  edits.appendRight(startOf(node), before).prependLeft(endOf(node), after);
}

function begin(edits: MagicString, body: Node, statement: string): void {
  if (body.type === "BlockStatement") edits.appendLeft(startOf(body) + 1, statement);
  else wrap(edits, body, `{${statement}`, "}");
}

/** An exported function can be imported before its declaration is reached, as in a real module. */
function hoistedExports(statements: readonly Node[]): string {
  return statements
    .filter(
      (it) =>
        it.type === "ExportNamedDeclaration" && it.declaration?.type === "FunctionDeclaration",
    )
    .flatMap(declaredBy)
    .map((name) => `exports.${name} = ${name};`)
    .join("");
}

/** Adds the calls to `Hooks` to a file's TypeScript, leaving every line where it is. */
export function instrument(tree: Tree, isEntry: boolean, watchable = false): string {
  const edits = new MagicString(tree.text);
  hoistImports(edits, tree);
  const mains = mainsOf(tree);
  for (const spot of tree.spots) {
    const { node, field } = spot;
    terminate(edits, spot);
    keepRequire(edits, spot);
    const body = (node as { body: Node }).body;
    const kept = watchable && keeping(spot, tree.path);
    if (kept) wrap(edits, node, ...kept);
    if (isFunction(node)) {
      const skips = mains.includes(spot) && `${HOOKS}.skipsMain(${isEntry})`;
      if (body.type === "BlockStatement")
        begin(edits, body, `${STEP};${skips ? `if (${skips}) return;` : ""}`);
      else wrap(edits, body, `(${STEP}, ${skips ? `${skips} ? void 0 : ` : ""}(`, "))");
    } else if (node.type === "CatchClause" || LOOPS.some((type) => type === node.type)) {
      begin(edits, body, `${STEP};`);
    } else if (field === "finalizer") {
      begin(edits, node, `${STEP};`);
    } else if (node.type === "ThrowStatement") {
      wrap(edits, node.argument, ` ${HOOKS}.thrown((`, "))");
    } else if (node.type === "MetaProperty" && node.meta.name === "import") {
      edits.update(startOf(node), endOf(node), `${HOOKS}Meta`);
    } else if (node.type === "TSModuleDeclaration") {
      unwrapNamespace(edits, node);
    } else if (node.type === "InterpreterDirective") {
      edits.remove(startOf(node), endOf(node));
    }
  }
  const { body } = tree.ast.program;
  const names = body.flatMap(declaredBy).map((name) => `"${name}": ${name}`);
  const declared = `${HOOKS}.declared(${JSON.stringify(tree.path)}, {${names.join(", ")}});`;
  return `${hoistedExports(body)}${edits}\n;${declared}`;
}

import type { Node, TSModuleDeclaration } from "@babel/types";
import type MagicString from "magic-string";
import { declaredBy } from "../source/declared";
import { endOf, nameOf, startOf } from "../source/walk";

function accessor(name: string): string {
  return `"${name}": {enumerable: true, get: () => ${name}, set: (${name}$) => {${name} = ${name}$;}}`;
}

function isExport(statement: Node): statement is Node & { declaration: Node } {
  return statement.type === "ExportNamedDeclaration" && Boolean(statement.declaration);
}

/** Sucrase drops a namespace with all its code, so this turns one into a variable and a block. */
export function unwrapNamespace(edits: MagicString, node: TSModuleDeclaration): void {
  const [name] = declaredBy(node);
  if (name === undefined || node.body?.type !== "TSModuleBlock") return;
  const exported = node.body.body.filter(isExport);
  edits.update(startOf(node), endOf(node.id), `var ${nameOf(node.id)} = ${name} ?? {};`);
  for (const statement of exported)
    edits.update(startOf(statement), startOf(statement) + "export".length, "");
  const members = exported.flatMap(declaredBy).map(accessor).join(", ");
  edits.appendLeft(startOf(node.body) + 1, `Object.defineProperties(${name}, {${members}});`);
}

import type { Comment, Node } from "@babel/types";
import type { SourceFile } from "@funfair/engine/source";
import { requiredBy } from "./imports";
import type { Tree } from "./parse";
import { startOf } from "./walk";

function textOf(comments: readonly Comment[]): string {
  const lines = comments.flatMap(({ value }) => value.split("\n"));
  return lines
    .map((line) => line.replace(/^[\s*/]+/, "").trimEnd())
    .join("\n")
    .trim();
}

function isBlank(text: string): boolean {
  return text.trim() === "";
}

/** The comments that lead up to an offset, leaving out any that trails earlier code on its line. */
function above({ ast, text }: Tree, offset: number): Comment[] {
  const run: Comment[] = [];
  let edge = offset;
  for (const comment of (ast.comments ?? []).toReversed()) {
    const { start = 0, end = 0 } = comment;
    if (end > edge) continue;
    if (!isBlank(text.slice(end, edge))) break;
    if (!isBlank(text.slice(text.lastIndexOf("\n", start) + 1, start))) break;
    run.unshift(comment);
    edge = start;
  }
  return run;
}

/** The comment above a method's declaration, on its first line, or first in its body. */
export function commentOf(tree: Tree, declaration: Node, body: Node): string {
  const firstInBody = ({ start = 0 }: Comment): boolean =>
    start > startOf(body) && isBlank(tree.text.slice(startOf(body) + 1, start));
  const own = (tree.ast.comments ?? []).filter(
    (comment) => comment.loc?.start.line === declaration.loc?.start.line || firstInBody(comment),
  );
  return textOf(above(tree, startOf(declaration))) || textOf(own);
}

/** Whether a statement is an import in CommonJS's way, such as `const ask = require("prompt-sync")()`. */
function onlyRequires(statement: Node): boolean {
  const loads = (node: Node | null | undefined): boolean =>
    requiredBy(node) !== undefined ||
    (node?.type === "CallExpression" && loads(node.callee)) ||
    (node?.type === "MemberExpression" && loads(node.object));
  return (
    statement.type === "VariableDeclaration" &&
    statement.declarations.every(({ init }) => loads(init))
  );
}

/** Where the first field, method or statement begins. Imports and a class's heading come before. */
function codeStart(statements: readonly Node[]): number {
  for (const statement of statements) {
    if (/^(TS)?Import/.test(statement.type) || onlyRequires(statement)) continue;
    const declared = ("declaration" in statement && statement.declaration) || statement;
    if (declared.type !== "ClassDeclaration") return startOf(statement);
    const [member] = declared.body.body;
    if (member) return startOf(member);
  }
  return Infinity;
}

export function headerOf({ ast, text }: Tree): Pick<SourceFile, "header" | "headerInDoubt"> {
  const { body } = ast.program;
  const limit = codeStart(body);
  const comments = (ast.comments ?? []).filter(({ start = 0 }) => start < limit);
  const header = textOf(comments);
  const { start = 0, end = 0 } = comments[0] ?? {};
  const followsImport = body.some(
    (it) => startOf(it) < start && it.type !== "ClassDeclaration" && !it.type.startsWith("Export"),
  );
  const touchesDeclaration = /^[ \t]*\n(export )?(const|let|var|(async )?function) (?!main\b)/.test(
    text.slice(end),
  );
  const isInDoubt = followsImport && touchesDeclaration && !header.includes("\n");
  return { header, ...(isInDoubt && { headerInDoubt: true }) };
}

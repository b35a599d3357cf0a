import type { Comment, Node } from "@babel/types";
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

/** Where the first field, method or statement begins. Imports and a class's heading come before. */
function codeStart(statements: readonly Node[]): number {
  for (const statement of statements) {
    if (/^(TS)?Import/.test(statement.type)) continue;
    const declared = ("declaration" in statement && statement.declaration) || statement;
    if (declared.type !== "ClassDeclaration") return startOf(statement);
    const [member] = declared.body.body;
    if (member) return startOf(member);
  }
  return Infinity;
}

export function headerOf({ ast }: Tree): string {
  const limit = codeStart(ast.program.body);
  return textOf((ast.comments ?? []).filter(({ start = 0 }) => start < limit));
}

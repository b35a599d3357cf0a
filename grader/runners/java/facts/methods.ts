import type { MethodFact } from "@funfair/engine/source";
import { nameOf, type ParsedFile, ROUTINES } from "./parsed-file";
import type { Node } from "./syntax";

const STATEMENT = /_statement$|^local_variable_declaration$|^switch_expression$/;
const MEMBERS = [
  "field_declaration",
  "constant_declaration",
  "local_variable_declaration",
  "static_initializer",
];

function textOf(comments: readonly Node[]): string {
  return comments
    .map(({ text }) =>
      text
        .replace(/^\/\/+|^\/\*+|\*+\/$/g, "")
        .replace(/^[ \t]*\*+/gm, "")
        .trim(),
    )
    .join("\n")
    .trim();
}

/** The comments just above a method, but not one that trails the member before it. */
function above(file: ParsedFile, method: Node): Node[] {
  const siblings = method.parent?.children ?? [];
  const end = siblings.indexOf(method);
  let first = end;
  while (siblings[first - 1]?.isComment) first -= 1;
  const before = siblings[first - 1];
  const taken = before && before.type !== "{" ? file.lineAt(before.end) : 0;
  const ownLine = file.lineAt(method.start);
  return siblings
    .slice(first, end)
    .filter(({ start }) => taken === ownLine || file.lineAt(start) > taken);
}

function commentOn(file: ParsedFile, method: Node, comments: readonly Node[]): string {
  const body = method.part("body");
  const firstStatement = body?.children.slice(1).find((child) => !child.isComment);
  const { line } = file.named(method);
  const near = comments.filter(
    ({ start }) =>
      start > method.start &&
      (start < (firstStatement?.start ?? method.end) || file.lineAt(start) === line),
  );
  return textOf([...above(file, method), ...near]);
}

function parametersOf(method: Node): Node[] {
  return (
    method.part("parameters")?.children.filter(({ type }) => type.endsWith("_parameter")) ?? []
  );
}

/** A file's methods. */
export function methodsIn(file: ParsedFile): MethodFact[] {
  const comments = file.all("line_comment", "block_comment");
  const statements = new Map<Node | undefined, number>();
  for (const node of file.nodes) {
    if (!STATEMENT.test(node.type)) continue;
    const routine = node.inside(ROUTINES);
    statements.set(routine, (statements.get(routine) ?? 0) + 1);
  }
  return file.all("method_declaration").map((method) => ({
    ...file.named(method),
    owner: file.ownerOf(method),
    endLine: file.lineAt(method.end),
    parameters: parametersOf(method).length,
    statements: statements.get(method) ?? 0,
    comment: commentOn(file, method, comments),
  }));
}

/** The comments before the first field or method. */
export function headerOf(file: ParsedFile): string {
  const end = file.all(...MEMBERS, ...ROUTINES)[0]?.start ?? Number.POSITIVE_INFINITY;
  return textOf(file.all("line_comment", "block_comment").filter(({ start }) => start < end));
}

/** 2 for a `static main(String[])`, 1 for the forms that Java 25 added, and 0 for no `main`. */
export function mainRank(file: ParsedFile): number {
  const ranks = file.all("method_declaration").map((method) => {
    const [first, ...others] = parametersOf(method);
    if (nameOf(method) !== "main" || others.length > 0) return 0;
    if (!first) return 1;
    if (!/\bString\b.*(\[|\.\.\.)/s.test(first.text)) return 0;
    return method.hasModifier("static") ? 2 : 1;
  });
  return ranks.reduce((best: number, rank) => Math.max(best, rank), 0);
}

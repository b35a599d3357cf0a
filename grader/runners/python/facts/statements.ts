import type { Edit } from "@funfair/engine/program";
import type { LoopFact, StatementFact } from "@funfair/engine/syntax";
import type { Node } from "../../shared/syntax-tree";
import { isDocstring, isStatement, type ParsedFile } from "./parsed-file";

const COMPOUND = /^(if|for|while|try|with|match)_statement$/;

function insertion({ source }: ParsedFile, at: number, text: string): Edit {
  return { file: source.path, start: at, end: at, text };
}

function comparesSizes({ type, children }: Node): boolean {
  if (type === "comparison_operator") return children.some((it) => /^[<>]=?$/.test(it.type));
  const joins = type === "parenthesized_expression" || type === "boolean_operator";
  return joins && children.some(comparesSizes);
}

/** Changes only a loop's first line, so that it runs through one item or none. */
function goRoundOnce(file: ParsedFile, loop: Node, head: Node): Edit[] {
  if (loop.type === "for_statement") {
    return [insertion(file, head.start, "next(zip(("), insertion(file, head.end, ")), ())")];
  }
  const opening = { ...insertion(file, loop.start, "for _once in range(bool("), end: head.start };
  return [opening, insertion(file, head.end, "))")];
}

/** A file's loops. One through a `range` is counted, as Java's `for` with `<` is. */
export function loopsIn(file: ParsedFile): LoopFact[] {
  return file.all("for_statement", "while_statement").map((loop) => {
    const head = loop.part("condition") ?? loop.part("right") ?? loop;
    return {
      ...file.piece(loop),
      condition: head.text,
      counted: comparesSizes(head) || head.part("function")?.text === "range",
      once: goRoundOnce(file, loop, head),
    };
  });
}

/** A `try` needs lines of its own, so a note at the file's end asks the harness to add it. */
function catching(file: ParsedFile, statements: readonly Node[]): Edit[] {
  let last = statements.at(-1);
  // A block takes in the comments that trail it, which Python's own line numbers leave out.
  while (last?.children.length) last = last.children.findLast((child) => !child.isComment);
  if (!statements[0] || !last) return [];
  const lines = `${file.lineAt(statements[0].start)} to ${file.lineAt(last.end)}`;
  return [insertion(file, file.source.text.length, `\n# funfair catches lines ${lines}\n`)];
}

/** A file's blocks, and its statements that only act. A block begins at its colon. */
export function statementsIn(file: ParsedFile): StatementFact[] {
  const nodes = file.all("expression_statement", "block").filter((node) => !isDocstring(node));
  return nodes.map((node): StatementFact => {
    const piece = file.piece(node);
    if (node.type !== "block")
      return { ...piece, kind: "action", catching: catching(file, [node]) };
    const colon = node.parent?.children.find(({ type }) => type === ":") ?? node;
    const edits = catching(file, node.children.filter(isStatement));
    return { ...piece, line: file.lineAt(colon.start), kind: "block", catching: edits };
  });
}

/** The edits that make a call once more; none where no statement holds it. */
export function callingAgain(file: ParsedFile, call: Node): Edit[] {
  let node: Node | undefined = call;
  while (node && !isStatement(node) && node.type !== "lambda") node = node.parent;
  if (!node?.type.endsWith("_statement")) return [];
  const { text } = file.source;
  const indentation = text.slice(text.lastIndexOf("\n", node.start) + 1, node.start);
  const separator = COMPOUND.test(node.type) ? `\n${indentation}` : "; ";
  return [insertion(file, node.start, call.text + separator)];
}

import type { SourceText } from "@funfair/engine/source";
import type { NumberFact, Piece, SourceToken, StringFact } from "@funfair/engine/syntax";
import { type Node, outermost } from "../../shared/syntax-tree";
import { contentOf, isDocstring, type ParsedFile, parseFile, partsOf } from "./parsed-file";

const STRINGS = new Set(["string"]);
const KINDS: Record<string, string> = {
  identifier: "name",
  integer: "number",
  float: "number",
  string: "string",
};
const ARITHMETIC = /^([-+*/%]|\*\*|\/\/|<<|>>)=?$/;

/** The value of a number that is written out. */
export function numberIn(node: Node | undefined): number | undefined {
  if (node?.type === "parenthesized_expression") return numberIn(partsOf(node)[0]);
  const value = /^[-+]?\s*[\d.]/.test(node?.text ?? "")
    ? Number(node?.text.replace(/[_\s]/g, ""))
    : Number.NaN;
  return Number.isNaN(value) ? undefined : value;
}

/** The numbers that a file writes out. */
export function numbersIn(file: ParsedFile): NumberFact[] {
  return file
    .all("integer", "float")
    .map((node) => ({ ...file.piece(node), value: numberIn(node) ?? Number.NaN }));
}

function isComment(node: Node): boolean {
  return node.isComment || (node.parent !== undefined && isDocstring(node.parent));
}

/** A file's strings, but for its docstrings. */
export function stringsIn(file: ParsedFile): StringFact[] {
  const strings = file.all("string").filter((node) => !isComment(node));
  return strings.map((node) => ({ ...file.piece(node), text: contentOf(node) }));
}

/** The expressions in which a file calculates. */
export function arithmeticIn(file: ParsedFile): Piece[] {
  return file
    .all("binary_operator", "augmented_assignment")
    .filter((node) => ARITHMETIC.test(node.part("operator")?.text ?? ""))
    .map((node) => file.piece(node));
}

function wordsOf(file: ParsedFile): Node[] {
  const words = file.nodes.filter(
    (node) => STRINGS.has(node.type) || (node.children.length === 0 && node.parent),
  );
  return outermost(words)
    .filter((node) => node.end > node.start && node.type !== "line_continuation")
    .filter((node) => !isComment(node));
}

/** The code without comments or layout. How deeply a line is indented is part of the code. */
export function fingerprintOf(file: ParsedFile): string {
  const blocks = new Set(["block"]);
  const depths = new Map<Node | undefined, number>([[undefined, 0]]);
  for (const block of file.all("block"))
    depths.set(block, (depths.get(block.inside(blocks)) ?? 0) + 1);
  return wordsOf(file)
    .map((node) => `${depths.get(node.inside(blocks))}${node.text}`)
    .join(" ");
}

/** A file's tokens. */
export async function tokensIn(source: SourceText): Promise<SourceToken[]> {
  const file = await parseFile(source);
  return wordsOf(file).map(({ type, text, start, end }) => ({
    kind: KINDS[type] ?? text,
    line: file.lineAt(start),
    range: { start, end },
  }));
}

import type { SourceText } from "@funfair/engine/source";
import type { NumberFact, Piece, SourceToken, StringFact } from "@funfair/engine/syntax";
import { outermost } from "../../shared/syntax-tree";
import { ParsedFile } from "./parsed-file";
import { type Node, parse } from "./syntax";
import { numberIn } from "./variables";

const NUMBER = /_(integer|floating_point)_literal$/;
const STRINGS = new Set(["string_literal", "character_literal"]);
const ARITHMETIC = /^([-+*/%]=?|\+\+|--|(<<|>>>?)=?)$/;

/** The numbers that a file writes out. */
export function numbersIn(file: ParsedFile): NumberFact[] {
  return file.nodes
    .filter(({ type }) => NUMBER.test(type))
    .map((node) => {
      const suffix = node.type.includes("integer") ? /l$/i : /[fd]$/i;
      const range = { start: node.start, end: node.start + node.text.replace(suffix, "").length };
      return { ...file.piece(node), range, value: numberIn(node) ?? Number.NaN };
    });
}

/** A file's strings, text blocks and characters. */
export function stringsIn(file: ParsedFile): StringFact[] {
  return file.all(...STRINGS).map((node) => {
    const quotes = node.text.startsWith('"""') ? 3 : 1;
    return { ...file.piece(node), text: node.text.slice(quotes, -quotes) };
  });
}

/** The expressions in which a file calculates. */
export function arithmeticIn(file: ParsedFile): Piece[] {
  return file
    .all("binary_expression", "assignment_expression", "update_expression")
    .filter(({ children }) => children.some(({ type }) => ARITHMETIC.test(type)))
    .map((node) => file.piece(node));
}

function kindOf({ type, text }: Node): string {
  if (NUMBER.test(type)) return "number";
  if (STRINGS.has(type)) return "string";
  return type.endsWith("identifier") ? "name" : text;
}

/** A file's tokens. */
export async function tokensIn(source: SourceText): Promise<SourceToken[]> {
  const file = new ParsedFile(source, await parse(source.text));
  const words = file.nodes.filter((node) => STRINGS.has(node.type) || node.children.length === 0);
  return outermost(words)
    .filter((node) => node.end > node.start && !node.isComment)
    .filter(({ type }) => type !== "program")
    .map((node) => ({
      kind: kindOf(node),
      line: file.lineAt(node.start),
      range: { start: node.start, end: node.end },
    }));
}

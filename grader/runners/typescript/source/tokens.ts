import type { SourceText } from "@funfair/engine/source";
import type { NumberFact, Piece, SourceToken, StringFact } from "@funfair/engine/syntax";
import { parse, type Tree } from "./parse";
import { pieceOf } from "./statements";
import { endOf, ofType, startOf } from "./walk";

const ARITHMETIC = /^(([-+*/%]|\*\*|<<|>>>?)=?|\+\+|--)$/;

export function numbersOf(tree: Tree): NumberFact[] {
  return ofType(tree.spots, "NumericLiteral").map((spot) => ({
    ...pieceOf(tree, spot),
    value: spot.node.value,
  }));
}

/** The name of an imported module is not among a file's strings. */
export function stringsOf(tree: Tree): StringFact[] {
  return ofType(tree.spots, "StringLiteral", "TemplateLiteral")
    .filter(({ field }) => field !== "source")
    .map((spot) => ({
      ...pieceOf(tree, spot),
      text: tree.text.slice(startOf(spot.node) + 1, endOf(spot.node) - 1),
    }));
}

export function arithmeticOf(tree: Tree): Piece[] {
  return ofType(tree.spots, "BinaryExpression", "AssignmentExpression", "UpdateExpression")
    .filter(({ node }) => ARITHMETIC.test(node.operator))
    .map((spot) => pieceOf(tree, spot));
}

interface BabelToken {
  /** A string only for a comment. */
  type: string | { label: string };
  start: number;
  end: number;
  loc: { start: { line: number } };
}

const KINDS: Readonly<Record<string, string>> = {
  num: "number",
  bigint: "number",
  string: "string",
  template: "string",
  regexp: "string",
};

/** A file's tokens. Babel calls `let` and `number` names too, so the tree says which ones are. */
export function tokensIn(file: SourceText): SourceToken[] {
  const { ast, spots, text } = parse(file);
  const names = new Set(ofType(spots, "Identifier").map(({ node }) => startOf(node)));
  return (ast.tokens as BabelToken[]).flatMap(({ type, start, end, loc }) => {
    if (typeof type === "string" || start === end) return [];
    const kind = names.has(start) ? "name" : (KINDS[type.label] ?? text.slice(start, end));
    return { kind, line: loc.start.line, range: { start, end } };
  });
}

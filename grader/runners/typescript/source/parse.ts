import { parse as babel, type ParseResult, type ParserOptions } from "@babel/parser";
import type { Problem, SourceText } from "@funfair/engine/source";
import type { Place } from "@funfair/engine/transcript";
import { isJavaScript } from "../file-kinds";
import { type Fault, repair } from "./repair";
import { lineOf, type Spot, spotsOf } from "./walk";

/** A parsed file. After a syntax error, `text` is the mended text that the tree describes. */
export interface Tree extends SourceText {
  ast: ParseResult;
  spots: Spot[];
  problems: Problem[];
}

const MAX_PROBLEMS = 5;

/** The parser's words, where they would puzzle a beginner. */
const PLAINER: [RegExp, string][] = [
  [/^Missing semicolon.*/, "This statement cannot be read: look for a missing or extra symbol."],
  [/^Unexpected token, expected ","$/, "A comma or a closing bracket is missing here."],
  [/^Unexpected token, expected (.*)/, "$1 is expected here."],
  [/^Unexpected token\.?$/, "Something unexpected is here: look for a missing or extra symbol."],
  [/^Unterminated string constant.*/, "This string has no closing quote."],
  [/^'import' and 'export' may only appear.*/, 'A "}" is missing somewhere above this line.'],
  [
    /^(Unexpected reserved word 'await'|'await' is only allowed).*/,
    "await works only in an async function. Write async before the function that holds this line.",
  ],
  [/^This experimental syntax requires.*/, "Decorators and experimental syntax cannot be used."],
];

const TYPESCRIPT: ParserOptions = { sourceType: "module", plugins: ["typescript"] };
const MODULE: ParserOptions = { sourceType: "module" };
const COMMON_JS: ParserOptions = { sourceType: "script", allowReturnOutsideFunction: true };

/** As in Node, JavaScript is a module only if its name or its syntax says so. */
function grammarOf({ path, text }: SourceText): ParserOptions {
  if (!isJavaScript(path)) return TYPESCRIPT;
  if (/\.mjs$/i.test(path)) return MODULE;
  if (!/\b(import|export|await)\b/.test(text)) return COMMON_JS;
  const parsed = tryParse(text, COMMON_JS);
  return "program" in parsed && !parsed.errors?.length ? COMMON_JS : MODULE;
}

function tryParse(text: string, grammar: ParserOptions): ParseResult | Fault {
  try {
    return babel(text, {
      ...grammar,
      errorRecovery: true,
      allowUndeclaredExports: true,
      attachComment: false,
      tokens: true,
    });
  } catch (error) {
    if (error instanceof SyntaxError) return error as unknown as Fault;
    return { message: "The code is nested too deeply to be read.", loc: { line: 1, index: 0 } };
  }
}

function problemOf({ path, text }: SourceText, { message, loc }: Fault): Problem {
  if (loc.index >= text.trimEnd().length) {
    const place = { file: path, line: text.trimEnd().split("\n").length };
    return { message: 'The file ends too soon: a closing "}" or ")" is missing.', place };
  }
  const said = message.replace(/ \(\d+:\d+\)$/, "");
  const [pattern, plainer] = PLAINER.find(([pattern]) => pattern.test(said)) ?? [/^/, ""];
  return { message: said.replace(pattern, plainer), place: { file: path, line: loc.line } };
}

function parseAnew(file: SourceText): Tree {
  const grammar = grammarOf(file);
  function faultIn(text: string): Fault | undefined {
    const parsed = tryParse(text, grammar);
    return "program" in parsed ? undefined : parsed;
  }
  const first = tryParse(file.text, grammar);
  const text = "program" in first ? file.text : repair(file.text, first, faultIn);
  const ast = "program" in first ? first : (tryParse(text, grammar) as ParseResult);
  const recovered = (ast.errors ?? []) as unknown as Fault[];
  // What follows a fatal error depends on how it was mended, so it is not reported.
  const faults =
    "program" in first
      ? recovered
      : [...recovered.filter(({ loc }) => loc.line < first.loc.line), first];
  const problems = faults
    .filter(({ loc }, index) => loc.line !== faults[index - 1]?.loc.line)
    .slice(0, MAX_PROBLEMS)
    .map((fault) => problemOf(file, fault));
  return { path: file.path, name: file.name, text, ast, spots: spotsOf(ast.program), problems };
}

const trees = new WeakMap<SourceText, Tree>();

/** Parses a file as far as can be done. It never throws. */
export function parse(file: SourceText): Tree {
  return trees.get(file) ?? parseAnew(file);
}

/** Saves parsing a file again when it is built. */
export function remember(file: SourceText, tree: Tree): void {
  trees.set(file, tree);
}

export function placeOf(tree: Tree, node: Spot["node"]): Place {
  return { file: tree.path, line: lineOf(node) };
}

interface Token {
  /** A string only for a comment. */
  type: string | object;
  start: number;
  end: number;
}

/** The tokens between two offsets, as written and without comments. */
export function tokensOf({ ast, text }: Tree, from = 0, to = text.length): string[] {
  return (ast.tokens as Token[])
    .filter(({ type, start, end }) => typeof type !== "string" && start >= from && end <= to)
    .map(({ start, end }) => text.slice(start, end))
    .filter(Boolean);
}

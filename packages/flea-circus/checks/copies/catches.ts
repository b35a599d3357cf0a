import { codeOf, startOfLine } from "@funfair/checks";
import type { Edit, SourceText } from "@funfair/engine";

type Span = readonly [start: number, end: number];

/** A call or an assignment, in a line whose round brackets are masked. Declarations do not match. */
const STATEMENT =
  /(?<=(?:^|[;{}:#]|\belse|->)\s*)(?!(?:if|for|while|switch|catch|return)\b)[\w$]+\s*(?:[#.]|\[(?!\])|\+\+|--|[-+*]?=)[^;{}]*(?:;|$)/g;

const MOST_BLOCKS = 2;

function masked(line: string): string {
  const inner = line.replace(/\([^()]*\)/g, (brackets) => "#".repeat(brackets.length));
  return inner === line ? line : masked(inner);
}

/** The insides of the braces around an offset, innermost first. */
function blocksAround(code: string, offset: number): Span[] {
  const open: number[] = [];
  const blocks: Span[] = [];
  for (const { 0: brace, index } of code.matchAll(/[{}]/g)) {
    if (brace === "{") open.push(index + 1);
    const start = brace === "}" ? open.pop() : undefined;
    if (start !== undefined && start <= offset && offset < index) blocks.push([start, index]);
  }
  return blocks;
}

/**
 * Ways of making a program go on after a crash in this line, those that leave out least first. Each
 * keeps the line numbers. Some may not build.
 */
export function catchesFor({ path, text }: SourceText, line: number, language: string): Edit[][] {
  const code = codeOf(text);
  const lines = code.split("\n");
  const offset = startOfLine(code, line);
  const statements = [...masked((lines[line - 1] ?? "").trimEnd()).matchAll(STATEMENT)].map(
    ({ 0: { length }, index }): Span => [offset + index, offset + index + length],
  );
  const blocks = blocksAround(code, offset).slice(0, MOST_BLOCKS);
  const handler = language === "java" ? "} catch (RuntimeException passedOver) {}" : "} catch {}";
  const insert = (at: number, added: string): Edit => ({
    file: path,
    start: at,
    end: at,
    text: added,
  });
  return [statements, ...blocks.map((block) => [block])]
    .filter((spans) => spans.length > 0)
    .map((spans) => spans.flatMap(([from, to]) => [insert(from, "try {"), insert(to, handler)]));
}

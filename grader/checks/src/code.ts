const NOT_CODE = /\/\/.*|\/\*[\s\S]*?\*\/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'|`(\\.|[^`\\])*`/g;

/**
 * A file's text with its comments and strings blanked out, so that offsets and lines still hold.
 *
 * @example
 * ```ts
 * codeOf("a; // b").trim(); // => "a;"
 * ```
 */
export function codeOf(text: string): string {
  return text.replace(NOT_CODE, (found) => found.replace(/[^\n]/g, " "));
}

/**
 * The strings in a file's text, with their quotes.
 *
 * @example
 * ```ts
 * stringsOf("f('a')"); // => ["'a'"]
 * ```
 */
export function stringsOf(text: string): string[] {
  return (text.match(NOT_CODE) ?? []).filter((found) => !found.startsWith("/"));
}

/**
 * The offset at which a line begins. Lines count from 1.
 *
 * @example
 * ```ts
 * startOfLine("ab\nc", 2); // => 3
 * ```
 */
export function startOfLine(text: string, line: number): number {
  return text.split("\n", line - 1).reduce((sum, { length }) => sum + length + 1, 0);
}

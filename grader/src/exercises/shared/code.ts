const NOT_CODE = /\/\/.*|\/\*[\s\S]*?\*\/|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'|`(\\.|[^`\\])*`/g;

/** A file's text with its comments and strings blanked out, so that offsets and lines still hold. */
export function codeOf(text: string): string {
  return text.replace(NOT_CODE, (found) => found.replace(/[^\n]/g, " "));
}

/** The strings in a file's text, with their quotes. */
export function stringsOf(text: string): string[] {
  return (text.match(NOT_CODE) ?? []).filter((found) => !found.startsWith("/"));
}

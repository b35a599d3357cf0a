/** Double quotes are the only kind that every shell knows. */
function quoted(word: string): string {
  return /^[\p{L}\d_./\\:@+=-]+$/u.test(word) ? word : `"${word}"`;
}

/** A command line that the user can type, begun the way they began this one. */
export function commandLine(...words: string[]): string {
  return [process.env.FUNFAIR_COMMAND ?? "funfair", ...words.map(quoted)].join(" ");
}

import { plain } from "@funfair/support/plain";

/** Double quotes are the only kind that every shell knows. */
function quoted(word: string): string {
  return /^[\p{L}\d_./\\:@+=-]+$/u.test(word) ? word : `"${word}"`;
}

/** A command line that the user can type, begun the way they began this one. */
export function commandLine(...words: string[]): string {
  return plain([process.env.FUNFAIR_COMMAND ?? "funfair", ...words.map(quoted)].join(" "));
}

/** A command on a student's work. The current folder needs no naming. */
export function commandOn(name: string, exercise: string, dir: string, ...more: string[]): string {
  return commandLine(name, exercise, ...(dir === "." ? [] : [dir]), ...more);
}

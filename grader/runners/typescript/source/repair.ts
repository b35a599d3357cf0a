/** A syntax error that the parser cannot get past. */
export interface Fault {
  message: string;
  loc: { line: number; index: number };
}

type FaultFinder = (text: string) => Fault | undefined;

/** Characters that may be parsed in all, which bounds the time spent on a hopeless file. */
const BUDGET = 3_000_000;
const MAX_ROUNDS = 25;

/** Guesses at what was meant, the gentlest first. Each leaves every line where it is. */
function guesses(text: string, index: number): string[] {
  const splice = (from: number, to: number, put: string): string =>
    text.slice(0, from) + put + text.slice(to);
  const lineAt = (at: number): [number, number] => {
    const end = text.indexOf("\n", at);
    return [at > 0 ? text.lastIndexOf("\n", at - 1) + 1 : 0, end < 0 ? text.length : end];
  };
  const erased = ([from, to]: [number, number], what: RegExp): string =>
    splice(from, to, text.slice(from, to).replace(what, " "));
  const line = lineAt(index);
  const previous = lineAt(text.slice(0, line[0]).trimEnd().length);
  const word = /^([\w$]+|.)/.exec(text.slice(index, line[1]))?.[0] ?? "";
  return [
    ...[")", "]", "}", "{", "(", ",", "0", "})"].map((mark) => splice(index, index, mark)),
    splice(line[0], line[0], "}"),
    splice(index, index + word.length, " "),
    ...['")', '"', "')", "`)", "*/"].map((mark) => splice(line[1], line[1], mark)),
    ...[line, previous].flatMap((range) => [erased(range, /[^{}]/g), erased(range, /./g)]),
    ...["\n}}", "\n}}}"].map((closing) => text + closing),
  ];
}

/** The longest run of whole lines before a fault that parses once its blocks are closed. */
function cutShort(text: string, fault: Fault, faultIn: FaultFinder): string {
  const lines = text.split("\n");
  for (let kept = fault.loc.line - 1; kept > 0 && kept > fault.loc.line - 6; kept--) {
    const start = lines.slice(0, kept).join("\n");
    for (let open = 0; open < 6; open++) {
      const closed = `${start}\n${"}".repeat(open)}`;
      if (!faultIn(closed)) return closed;
    }
  }
  return "";
}

/** Mends a text until it parses, so that the rest of a file with a syntax error is still seen. */
export function repair(broken: string, first: Fault, findFault: FaultFinder): string {
  let best = { text: broken, fault: first };
  let spent = 0;
  const faultIn: FaultFinder = (text) => {
    spent += text.length;
    return spent > BUDGET ? first : findFault(text);
  };
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const before = best;
    for (const text of guesses(before.text, before.fault.loc.index)) {
      const fault = faultIn(text);
      if (!fault) return text;
      if (fault.loc.line > best.fault.loc.line) best = { text, fault };
    }
    if (best === before) break;
  }
  return cutShort(best.text, best.fault, findFault);
}

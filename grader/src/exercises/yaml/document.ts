import { readText } from "@funfair/support/read-text";
import { UserError } from "@funfair/support/user-error";
import { isMap, isNode, isPair, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import type { Path } from "./validate";

/** A parsed `exercise.yaml`. */
export interface ExerciseDocument {
  data: unknown;
  /** An error that points at the line of a value. */
  refuse(path: Path, problem: string, nextStep: string): UserError;
}

const LONGEST_FILE = 200_000;

/** Under these fields a literal is typed or looked for as it is written: 5.0 is not 5, nor 007 7. */
const AS_WRITTEN = [
  "type",
  "lines",
  "invalid",
  "says",
  "phrases",
  "yes",
  "no",
  "title",
  "rule",
  "hint",
];

function isAsWritten(ancestors: readonly unknown[]): boolean {
  const names = ancestors.filter(isPair).map(({ key }) => String(key));
  const [field = "", ...outer] = names.filter((it) => it !== "of" && it !== "one-of").reverse();
  if (outer.includes("calls")) return false;
  return AS_WRITTEN.includes(field) || (field === "args" && !outer.includes("call"));
}

/** Parses the file. Tabs and spaces that do not break are taken as the indentation they look like. */
export function readDocument(file: string): ExerciseDocument {
  const text = readText(file, "exercise")
    .replace(/\r\n?/g, "\n")
    .replace(/^[ \t\u00a0]+/gm, (indent) =>
      indent.replaceAll("\t", "  ").replaceAll("\u00a0", " "),
    );
  if (text.length > LONGEST_FILE) {
    throw new UserError(
      `${file} is too long to be an exercise.`,
      "Put long data in files of its own.",
    );
  }
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, logLevel: "error" });
  const refuseAt = (offset: number, problem: string, nextStep: string): UserError =>
    new UserError(`${file}, line ${lineCounter.linePos(offset).line}: ${problem}`, nextStep);
  const notYaml = (offset: number, reason: string): UserError =>
    refuseAt(
      offset,
      `this is not valid YAML (${reason}).`,
      'Indent evenly, close every bracket, and put quotes around a text that holds ": ".',
    );
  const [error] = document.errors;
  if (error) throw notYaml(error.pos[0], error.message);
  visit(document, {
    Scalar(key, node, ancestors) {
      if (key !== "key" && node.source && isAsWritten(ancestors)) node.value = node.source;
    },
  });

  function offsetOf(node: unknown, [step, ...rest]: Path, outer: number): number {
    const pair = isMap(node)
      ? node.items.find(({ key }) => isScalar(key) && key.value === step)
      : undefined;
    const start = pair?.key ?? (isSeq(node) ? node.items[step as number] : undefined);
    if (!isNode(start)) return outer;
    return offsetOf(pair ? pair.value : start, rest, start.range?.[0] ?? outer);
  }
  try {
    return {
      // Going through JSON refuses an alias that holds itself.
      data: JSON.parse(JSON.stringify(document.toJS())),
      refuse: (path, ...message) => refuseAt(offsetOf(document.contents, path, 0), ...message),
    };
  } catch (failure) {
    throw notYaml(0, (failure as Error).message.split("\n")[0] ?? "");
  }
}

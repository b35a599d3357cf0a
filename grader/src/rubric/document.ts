import { UserError } from "@funfair/support/user-error";
import { isAlias, isMap, isNode, isScalar, LineCounter, parseDocument } from "yaml";

/** One `name: value` of a rubric. */
export interface Setting {
  name: string;
  /** A single value's text; empty when there is none. */
  text: string;
  /** The settings within it. Refuses any other value than settings or nothing. */
  inner(example: string): Setting[];
  /** An error that points at its line. */
  refuse(problem: string, nextStep: string): UserError;
}

/** A name's colon with no space after it. One within a value, as in `23:59`, is left alone. */
const COLON_AFTER_NAME = /:(?=[^\s:])(?<=(?:^ *|[{,] *)"?(?!\d\d?:\d\d)[\w./@-]+"? ?:)/gm;

/** Undoes what word processors and keyboards do to YAML, and keeps every line where it is. */
function tidy(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/[\u00a0\u202f]/g, " ")
    .replaceAll("\t", "    ")
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(COLON_AFTER_NAME, ": ");
}

/** The top-level settings of a rubric. Every value stays text until its meaning is known. */
export function readSettings(text: string, file: string): Setting[] {
  const lineCounter = new LineCounter();
  const document = parseDocument(tidy(text), {
    lineCounter,
    schema: "failsafe",
    prettyErrors: false,
    uniqueKeys: false,
  });
  const refuseAt = (offset: number, problem: string, nextStep: string): UserError =>
    new UserError(`${file}, line ${lineCounter.linePos(offset).line}: ${problem}`, nextStep);
  const [error] = document.errors;
  if (error) {
    throw refuseAt(
      error.pos[0],
      `this is not valid YAML (${error.message}).`,
      "Write one `name: value` a line, indented evenly under `checks:` or `options:`.",
    );
  }

  const settingsIn = (given: unknown, example: string): Setting[] => {
    const node = isAlias(given) ? given.resolve(document) : given;
    if (!isNode(node) || (isScalar(node) && /^(|~|null)$/.test(String(node.value ?? ""))))
      return [];
    if (!isMap(node)) {
      const problem = "names with values belong here.";
      throw refuseAt(node.range?.[0] ?? 0, problem, `Write them like this: ${example}`);
    }
    const seen = new Set<string>();
    return node.items.map(({ key, value }) => {
      const name = String(key).trim();
      const refuse: Setting["refuse"] = (problem, nextStep) =>
        refuseAt((isNode(key) && key.range?.[0]) || 0, problem, nextStep);
      if (seen.has(name.toLowerCase())) throw refuse(`"${name}" is set twice.`, "Keep one.");
      seen.add(name.toLowerCase());
      const plain = isAlias(value) ? value.resolve(document) : value;
      return {
        name,
        text: String((isScalar(plain) ? plain.value : plain) ?? "").trim(),
        inner: (innerExample) => settingsIn(value, innerExample),
        refuse,
      };
    });
  };
  return settingsIn(document.contents, "checks: { comments: 0 }");
}

/** The `exercise.yaml` and the handout of a draft. */
import type { CheckSpec } from "@funfair/checks/declared";
import { stringify } from "yaml";
import type { Member } from "./members";
import type { Solution } from "./solution";

/** The copy of the JSON Schema that a draft's first line names. */
export const SCHEMA_FILE = "exercise.schema.json";

/** A value on one line, as the manual writes it. */
function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (typeof value === "string" && !/^[A-Za-z][\w .-]*\w$|^-?[1-9]\d*$|^0$/.test(value)) {
    return JSON.stringify(value);
  }
  if (typeof value !== "object" || value === null) {
    return /^-?\d+$/.test(String(value)) ? String(value) : stringify(value).trim();
  }
  const fields = Object.entries(value).map(([name, inner]) => `${name}: ${inline(inner)}`);
  return `{ ${fields.join(", ")} }`;
}

function checkLines({ id, rule, use, same, files, object, ...rest }: CheckSpec): string[] {
  if (use) return [`  - use: ${use}`];
  const fields = {
    rule,
    points: 1,
    files: files?.map((file) => ("text" in file ? file.name : file)),
    ...rest,
    same: same?.[0],
  };
  const line = (indent: number, [name, value]: [string, unknown]): string[] =>
    value === undefined ? [] : [`${" ".repeat(indent)}${name}: ${inline(value)}`];
  const { calls = {}, ...made } = object ?? {};
  const objectLines = [
    "    object:",
    ...Object.entries(made).flatMap((it) => line(6, it)),
    Object.keys(calls).length > 0 ? "      calls:" : "      calls: {}",
    ...Object.entries(calls).flatMap((it) => line(8, it)),
  ];
  return [
    `  - id: ${inline(id)}`,
    ...Object.entries(fields).flatMap((it) => line(4, it)),
    ...(object ? objectLines : []),
  ];
}

/** The text of `exercise.yaml`. */
export function exerciseText(id: string, { name }: Solution, checks: readonly CheckSpec[]): string {
  return [
    `# yaml-language-server: $schema=${SCHEMA_FILE}`,
    "# A first draft. Fit the ranges to your handout, and give each check its rule, points and hint.",
    "version: 1",
    `id: ${JSON.stringify(id).replace(/^"([a-z].*)"$/, "$1")}`,
    `title: ${inline(name)}`,
    `entry: ${inline(name)}`,
    "checks:",
    ...checks.flatMap(checkLines),
    "",
  ].join("\n");
}

/** The handout, with the members to write or a run of the solution. */
export function handoutText(
  { name }: Solution,
  members: readonly Member[],
  example: string,
): string {
  const block = (lead: string, text: string): string[] =>
    text.trim() ? [lead, `\`\`\`text\n${text.trimEnd()}\n\`\`\``] : [];
  const headings = members.map(({ heading }) => heading.trim()).join("\n");
  const paragraphs = [
    `# ${name}`,
    "TODO: say what the program must do, and which words it must use.",
    ...block("Write these:", headings),
    ...block("A run looks like this:", example),
  ];
  return `${paragraphs.join("\n\n")}\n`;
}

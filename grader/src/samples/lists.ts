import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import type { FoundAssignment } from "../exercises";
import { readText } from "@funfair/support/read-text";
import { nearest } from "@funfair/support/suggest";
import { UserError } from "@funfair/support/user-error";

/** One of the lists that a `.yaml` file in `samples` can hold. */
export interface ListShape<Item> {
  key: "samples" | "survivors";
  /** All that an entry may have. */
  fields: readonly (keyof Item & string)[];
  /** What an entry must have, for the error. */
  needs: string;
  /** Gives `undefined` for a malformed entry. */
  read(given: Partial<Item>, list: { auditOnly: boolean }): Item | undefined;
}

const FILE_FIELDS = ["version", "exercise", "audit-only", "samples", "survivors"];

/** A misspelt name would otherwise switch samples off, and leave the audit passing. */
function refuseUnknown(file: string, what: string, names: string[], valid: readonly string[]): void {
  const unknown = names.find((name) => !valid.includes(name));
  if (unknown === undefined) return;
  throw new UserError(
    `${file} has an unknown ${what}, "${unknown}".`,
    `Did you mean "${nearest(unknown, valid)}"?`,
  );
}

function readList<Item>(
  file: string,
  { id, exerciseIds }: FoundAssignment,
  { key, fields, needs, read }: ListShape<Item>,
): Item[] {
  const refuse = (problem: string): UserError =>
    new UserError(
      `${file} ${problem}.`,
      `It needs \`version: 1\` and \`exercise\`; each of its \`${key}\` needs ${needs}.`,
    );
  const text = readText(file, "list");
  let index: Record<string, unknown> | null;
  try {
    index = parse(text);
  } catch (error) {
    throw refuse(`is not valid YAML: ${(error as Error).message.split(":\n")[0]}`);
  }
  if (index?.version !== 1) throw refuse("is not a version 1 list");
  refuseUnknown(file, "field", Object.keys(index), FILE_FIELDS);
  if (typeof index.exercise !== "string") throw refuse("names no exercise");
  refuseUnknown(file, "exercise", [index.exercise], exerciseIds);
  const list = index.exercise === id ? (index[key] ?? []) : [];
  if (!Array.isArray(list)) throw refuse(`has \`${key}\` that are no list`);
  const auditOnly = index["audit-only"] === true;
  return list.map((entry, position) => {
    const given = typeof entry === "object" ? (entry ?? {}) : {};
    refuseUnknown(file, `field in number ${position + 1} of its \`${key}\``, Object.keys(given), fields);
    const item = read(given, { auditOnly });
    if (item) return item;
    throw refuse(`has a malformed entry, number ${position + 1} of its \`${key}\``);
  });
}

/** Gathers a list from each `.yaml` file in `samples` that names this exercise. */
export function readLists<Item>(assignment: FoundAssignment, shape: ListShape<Item>): Item[] {
  const samples = join(assignment.folder, "samples");
  return (existsSync(samples) ? readdirSync(samples) : [])
    .filter((name) => /\.ya?ml$/.test(name))
    .sort()
    .flatMap((name) => readList(join(samples, name), assignment, shape));
}

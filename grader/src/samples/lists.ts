import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import type { FoundAssignment } from "../exercises";
import { readText } from "../support/read-text";
import { UserError } from "../support/user-error";

/**
 * Gathers the list called `key` from each `.yaml` file in `samples` that names this exercise.
 * `item` gives `undefined` for a malformed entry, and `needs` says what an entry must have.
 */
export function readLists<Item>(
  { id, folder }: FoundAssignment,
  key: string,
  needs: string,
  item: (given: Partial<Item>) => Item | undefined,
): Item[] {
  const samples = join(folder, "samples");
  const names = (existsSync(samples) ? readdirSync(samples) : []).filter((name) => /\.ya?ml$/.test(name));
  return names.sort().flatMap((name) => {
    const file = join(samples, name);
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
    if (typeof index.exercise !== "string") throw refuse("names no exercise");
    const list = index.exercise === id ? (index[key] ?? []) : [];
    if (!Array.isArray(list)) throw refuse(`has \`${key}\` that are no list`);
    return list.map((given, position) => {
      const read = item(given ?? {});
      if (read) return read;
      throw refuse(`has a malformed entry, number ${position + 1} of its \`${key}\``);
    });
  });
}

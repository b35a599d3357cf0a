import { existsSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { parse } from "yaml";
import type { FoundAssignment } from "../exercises";
import { languages } from "../runners/languages";
import { readText } from "../support/read-text";
import { UserError } from "../support/user-error";
import type { Sample } from "./sample";

const BLANK = { about: "", edits: [], fails: [], review: [], options: {} };

/** Each language's reference and starter, which need no index. */
function standardSamples(folder: string): Sample[] {
  return languages
    .flatMap(({ flag, folder: within }): Sample[] => [
      { ...BLANK, name: `${flag}-reference`, from: posix.join(within, "src") },
      { ...BLANK, name: `${flag}-starter`, from: posix.join(within, "starter"), starter: true },
    ])
    .filter(({ from }) => existsSync(join(folder, from)));
}

function readIndex(file: string, exercise: string): Sample[] {
  const refuse = (problem: string): UserError =>
    new UserError(
      `${file} ${problem}.`,
      "It needs `version: 1`, `exercise`, and `samples`, each with a `name` and a `from`.",
    );
  const text = readText(file, "list of samples");
  let index: { version?: unknown; exercise?: unknown; samples?: Partial<Sample>[] } | null;
  try {
    index = parse(text);
  } catch (error) {
    throw refuse(`is not valid YAML: ${(error as Error).message.split(":\n")[0]}`);
  }
  if (index?.version !== 1) throw refuse("is not a version 1 list of samples");
  if (typeof index.exercise !== "string") throw refuse("names no exercise");
  if (index.exercise !== exercise || index.samples === undefined) return [];
  if (!Array.isArray(index.samples)) throw refuse("has `samples` that are no list");
  return index.samples.map((given, position) => {
    const { name, from, ...rest } = { ...BLANK, ...given };
    const lists = [rest.edits, rest.fails, rest.review].every(Array.isArray);
    if (typeof name === "string" && typeof from === "string" && lists) return { name, from, ...rest };
    throw refuse(`has a malformed sample at position ${position + 1}`);
  });
}

/** An exercise's references, its starters, and what the `.yaml` files in `samples` list for it. */
export function samplesOf({ id, folder }: FoundAssignment): Sample[] {
  const samples = join(folder, "samples");
  const indexes = (existsSync(samples) ? readdirSync(samples) : []).filter((name) =>
    /\.ya?ml$/.test(name),
  );
  const listed = indexes.sort().flatMap((name) => readIndex(join(samples, name), id));
  return [...standardSamples(folder), ...listed];
}

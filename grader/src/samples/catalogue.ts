import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import type { FoundAssignment } from "../exercises";
import { languages } from "../runners/languages";
import { readLists } from "./lists";
import type { Sample } from "./sample";

const BLANK = { about: "", edits: [], fails: [], review: [], passes: [], options: {} };

/** Each language's reference and starter, which need no index. */
function standardSamples(folder: string): Sample[] {
  return languages
    .flatMap(({ flag, folder: within }): Sample[] => [
      { ...BLANK, name: `${flag}-reference`, from: posix.join(within, "src") },
      { ...BLANK, name: `${flag}-starter`, from: posix.join(within, "starter"), starter: true },
    ])
    .filter(({ from }) => existsSync(join(folder, from)));
}

/** An exercise's references, its starters, and the samples that its `.yaml` files list. */
export function samplesOf(assignment: FoundAssignment): Sample[] {
  const listed = readLists<Sample>(assignment, "samples", "a `name` and a `from`", (given) => {
    const { name, from, ...rest } = { ...BLANK, ...given };
    const lists = [rest.edits, rest.fails, rest.review, rest.passes].every(Array.isArray);
    return typeof name === "string" && typeof from === "string" && lists
      ? { name, from, ...rest }
      : undefined;
  });
  return [...standardSamples(assignment.folder), ...listed];
}

import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import type { FoundAssignment } from "../exercises";
import { languages } from "@funfair/runners/languages";
import { type ListShape, readLists } from "./lists";
import type { Sample } from "./sample";

const BLANK = { about: "", edits: [], fails: [], review: [], passes: [], options: {} };

const SAMPLES: ListShape<Sample> = {
  key: "samples",
  fields: ["name", "about", "from", "edits", "fails", "review", "passes", "options"],
  needs: "a `name` and a `from`",
  read(given, list) {
    const { name, from, ...rest } = { ...BLANK, ...given };
    const lists = [rest.edits, rest.fails, rest.review, rest.passes].every(Array.isArray);
    return typeof name === "string" && typeof from === "string" && lists
      ? { name, from, ...rest, ...list }
      : undefined;
  },
};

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
  return [...standardSamples(assignment.folder), ...readLists(assignment, SAMPLES)];
}

/** The references and starters, and the first sample that fails each check. */
export function quickPart(samples: readonly Sample[]): Sample[] {
  const firstFailing = (id: string): Sample | undefined =>
    samples.find(({ fails, auditOnly }) => !auditOnly && fails.includes(id));
  return samples.filter(
    (sample) =>
      sample.starter ||
      sample.name.endsWith("-reference") ||
      sample.fails.some((id) => firstFailing(id) === sample),
  );
}

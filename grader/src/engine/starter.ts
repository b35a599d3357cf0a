import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import type { Language, LanguageEntry } from "./language";

const known = new Map<string, Promise<ReadonlySet<string>>>();

async function read(
  folder: string,
  entry: LanguageEntry,
  language: Language,
): Promise<Set<string>> {
  const files = (existsSync(folder) ? readdirSync(folder) : [])
    .filter((path) => entry.extensions.includes(parse(path).ext) && !entry.ignores(path))
    .map((path) => ({
      path,
      name: parse(path).name,
      text: readFileSync(join(folder, path), "utf8").replaceAll("\r\n", "\n"),
    }));
  return new Set((await language.readSource(files)).map(({ fingerprint }) => fingerprint));
}

/** The fingerprints of an exercise's starter files, which comments and layout do not change. */
export async function starterFingerprints(
  exerciseFolder: string | undefined,
  entry: LanguageEntry,
  language: Language,
): Promise<ReadonlySet<string>> {
  if (exerciseFolder === undefined) return new Set();
  const folder = join(exerciseFolder, entry.folder, "starter");
  const fingerprints = known.get(folder) ?? read(folder, entry, language);
  known.set(folder, fingerprints);
  return fingerprints;
}

import { existsSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import type { FolderFile, LanguageEntry } from "@funfair/engine/language";
import { partsOf } from "@funfair/engine/score";
import { starterOf } from "@funfair/engine/starter";
import { nearest } from "@funfair/support/suggest";
import { UserError } from "@funfair/support/user-error";
import type { FoundAssignment } from "../exercises";
import { studentMaterials } from "../exercises/materials";
import { offeredLanguages } from "../exercises/offered-languages";
import { loadSubmission } from "../submission/load";

/** The language asked for; else that of the work already in the folder; else the first offered. */
export async function chooseLanguage(
  assignment: FoundAssignment,
  dir: string,
  asked: string | undefined,
): Promise<LanguageEntry> {
  const offered = offeredLanguages(assignment);
  const present = existsSync(dir) ? (await loadSubmission(dir)).language : undefined;
  const name = asked?.toLowerCase() ?? present?.id ?? offered[0]?.id;
  const chosen = offered.find(({ id, flag }) => name === id || name === flag);
  if (!chosen) {
    const flags = offered.map(({ flag }) => flag);
    throw new UserError(
      `${assignment.id} has no starter${name ? ` in "${name}"` : ""}.`,
      flags.length > 0
        ? `Did you mean --lang ${nearest(name ?? "", flags)}?`
        : `Its author can put one in ${join(assignment.folder, "starter")}.`,
    );
  }
  if (present && present !== chosen) {
    throw new UserError(
      `${dir} already holds ${present.title} files.`,
      `Name a new folder for the ${chosen.title} version, after the exercise.`,
    );
  }
  return chosen;
}

/** The source files that the instructor supplies, and the data files of the public checks. */
function suppliedFiles(assignment: FoundAssignment, language: LanguageEntry): FolderFile[] {
  const given = partsOf(assignment).flatMap(({ exercise }) => exercise.given?.[language.id] ?? []);
  const data = (assignment.declared?.spec.checks ?? [])
    .flatMap(({ hidden, files = [] }) => (hidden ? [] : files))
    .flatMap((file) => ("text" in file ? [{ path: file.name, text: file.text }] : []));
  return [...given, ...data].map(({ path, text }) => ({ path, bytes: Buffer.from(text) }));
}

function withoutRepeats(files: readonly FolderFile[]): FolderFile[] {
  return files.filter(({ path }, at) => files.findIndex((file) => file.path === path) === at);
}

/** The handout, the starter and the files that are supplied. */
export function ownFilesOfNewFolder(
  assignment: FoundAssignment,
  language: LanguageEntry,
): FolderFile[] {
  const starter = `${posix.join(language.folder, "starter")}/`;
  const materials = studentMaterials(assignment.folder)
    .filter((path) => path === "README.md" || path.startsWith(starter))
    .map((path) => ({
      path: path.replace(starter, ""),
      bytes: readFileSync(join(assignment.folder, path)),
    }));
  return withoutRepeats([...materials, ...suppliedFiles(assignment, language)]);
}

/** The exercise's own files, and what the language adds to them. */
export async function filesOfNewFolder(
  assignment: FoundAssignment,
  language: LanguageEntry,
): Promise<FolderFile[]> {
  const forbidden = partsOf(assignment).flatMap(({ exercise }) => exercise.forbiddenImports ?? []);
  const parsed = await starterOf(assignment, language);
  const libraries = await (await language.load()).givenFiles(parsed, forbidden);
  return withoutRepeats([...ownFilesOfNewFolder(assignment, language), ...libraries]);
}

/** Writes the files that are not there yet, and gives the paths of those that it left alone. */
export function writeMissing(dir: string, files: readonly FolderFile[]): string[] {
  const kept: string[] = [];
  for (const { path, bytes } of files) {
    const target = join(dir, path);
    mkdirSync(dirname(target), { recursive: true });
    if (lstatSync(target, { throwIfNoEntry: false })) kept.push(path);
    else writeFileSync(target, bytes, { flag: "wx" });
  }
  return kept;
}

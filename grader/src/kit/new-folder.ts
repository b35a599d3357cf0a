import { existsSync, lstatSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { languageIdOf } from "@funfair/engine/dialect";
import { isGiven } from "@funfair/engine/given-files";
import type { FolderFile, LanguageEntry } from "@funfair/engine/language";
import { partsOf } from "@funfair/engine/score";
import type { SourceText } from "@funfair/engine/source";
import { dialectStarterOf, starterOf } from "@funfair/engine/starter";
import { nearest } from "@funfair/support/suggest";
import { UserError } from "@funfair/support/user-error";
import type { FoundAssignment } from "../exercises";
import { studentMaterials } from "../exercises/materials";
import { offeredLanguages } from "../exercises/offered-languages";
import { loadSubmission } from "../submission/load";

/** A language to write in. `dialect` is set where the starter is to be turned into that. */
export interface Choice {
  language: LanguageEntry;
  dialect?: LanguageEntry["dialect"];
}

function choicesOf(language: LanguageEntry): Choice[] {
  return language.dialect
    ? [{ language }, { language, dialect: language.dialect }]
    : [{ language }];
}

/** The language asked for; else that of the work already in the folder; else the first offered. */
export async function chooseLanguage(
  assignment: FoundAssignment,
  dir: string,
  asked: string | undefined,
): Promise<Choice> {
  const choices = offeredLanguages(assignment).flatMap(choicesOf);
  const offered = choices.map(({ language, dialect }) => dialect ?? language);
  const work = existsSync(dir) ? await loadSubmission(dir) : undefined;
  const present = work?.language;
  const own = work?.files.filter(
    (file) => present && !isGiven(file, givenSources(assignment, present)),
  );
  const name =
    asked?.toLowerCase() ?? (present && languageIdOf(present, own ?? [])) ?? offered[0]?.id;
  const chosen = choices[offered.findIndex(({ id, flag }) => name === id || name === flag)];
  if (!chosen) {
    const flags = offered.map(({ flag }) => flag);
    throw new UserError(
      `${assignment.id} has no starter${name ? ` in "${name}"` : ""}.`,
      flags.length > 0
        ? `Did you mean --lang ${nearest(name ?? "", flags)}?`
        : `Its author can put one in ${join(assignment.folder, "starter")}.`,
    );
  }
  if (present && present !== chosen.language) {
    throw new UserError(
      `${dir} already holds ${present.title} files.`,
      `Name a new folder for the ${(chosen.dialect ?? chosen.language).title} version, after the exercise.`,
    );
  }
  return chosen;
}

function givenSources(assignment: FoundAssignment, language: LanguageEntry): SourceText[] {
  return partsOf(assignment).flatMap(({ exercise }) => exercise.given?.[language.id] ?? []);
}

/** The source files that the instructor supplies, and the data files of the public checks. */
function suppliedFiles(assignment: FoundAssignment, language: LanguageEntry): FolderFile[] {
  const given = givenSources(assignment, language);
  const data = (assignment.declared?.spec.checks ?? [])
    .flatMap(({ hidden, files = [] }) => (hidden ? [] : files))
    .flatMap((file) => ("text" in file ? [{ path: file.name, text: file.text }] : []));
  return [...given, ...data].map(({ path, text }) => ({ path, bytes: Buffer.from(text) }));
}

function withoutExtension(path: string): string {
  return path.replace(/\.\w+$/, "");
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
  { language, dialect }: Choice,
): Promise<FolderFile[]> {
  const forbidden = partsOf(assignment).flatMap(({ exercise }) => exercise.forbiddenImports ?? []);
  const parsed = await starterOf(assignment, language);
  const libraries = await (await language.load()).givenFiles(parsed, forbidden);
  const turned = dialect ? await dialectStarterOf(assignment, language) : [];
  const own = ownFilesOfNewFolder(assignment, language).map((file) => {
    const twin = turned.find(({ path }) => withoutExtension(path) === withoutExtension(file.path));
    const isSource = language.extensions.includes(posix.extname(file.path));
    return twin && isSource ? { path: twin.path, bytes: Buffer.from(twin.text) } : file;
  });
  return withoutRepeats([...own, ...libraries]);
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

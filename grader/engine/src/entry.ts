import type { Exercise } from "./exercise";
import type { Source, SourceFile } from "./source";

/** A submission's source, and the other files that have as good a claim to be its entry. */
export interface Found {
  source: Source;
  rivals: SourceFile[];
  /** Where the entry is the untouched starter, the files that may hold the real work. */
  overlooked: SourceFile[];
}

const NUMBER_WORDS = ["Zero", "One", "Two", "Three", "Four", "Five"];

/** `Pop_Two` and `pop2` are the same name. */
function loosely(name: string): string {
  const spelled = new RegExp(`(${NUMBER_WORDS.join("|")})(?![a-z])`);
  return name
    .replace(spelled, (word) => String(NUMBER_WORDS.indexOf(word)))
    .toLowerCase()
    .replace(/[^\p{L}\d]/gu, "");
}

function version(name: string): string | undefined {
  return /(?<!\d)\d(?=\D*$)/.exec(loosely(name))?.[0];
}

/** How well a file's name, or its first class's, matches the name asked for: 0 is not at all. */
function likeness(file: SourceFile, wanted: string): number {
  const names = [file.name, file.classes[0]?.name ?? ""];
  if (file.name === wanted) return 5;
  if (names.includes(wanted)) return 4;
  if (names.some((name) => loosely(name) === loosely(wanted))) return 3;
  if (names.some((name) => loosely(name).includes(loosely(wanted)))) return 2;
  return version(wanted) && names.some((name) => version(name) === version(wanted)) ? 1 : 0;
}

function isOtherVersion(file: SourceFile, wanted: string): boolean {
  return Boolean(version(wanted) && version(file.name)) && likeness(file, wanted) === 0;
}

function reachableFrom(entry: SourceFile, files: readonly SourceFile[]): SourceFile[] {
  const reached = new Set([entry]);
  for (const { uses } of reached) {
    for (const file of files) if (uses.includes(file.path)) reached.add(file);
  }
  return [...reached];
}

function folderOf({ path }: SourceFile): string {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/** Whether a file is, declares or imports something of this name. */
function provides({ name, classes, imports }: SourceFile, wanted: string): boolean {
  const imported = imports.map((each) => each.name.split(/[./]/).at(-1) ?? "");
  const names = [name, ...classes.map((each) => each.name), ...imported];
  return names.some((each) => loosely(each) === loosely(wanted));
}

/**
 * The program that starts in `entry`. A file that the handout asks for belongs to it even if nothing
 * calls it, unless the file is still the starter, lies in another folder or has been replaced.
 */
function sourceFrom(
  entry: SourceFile,
  all: readonly SourceFile[],
  { otherFiles = [] }: Exercise,
  isStarter: (file: SourceFile) => boolean,
): Source {
  const needed = reachableFrom(entry, all);
  const beside = all
    .filter((file) => folderOf(file) === folderOf(entry) && !isStarter(file))
    .sort((a, b) => a.path.length - b.path.length);
  const asked = otherFiles
    .filter((wanted) => !needed.some((file) => provides(file, wanted)))
    .flatMap((wanted) => beside.find(({ name }) => loosely(name) === loosely(wanted)) ?? []);
  const files = [...new Set([...needed, ...asked.flatMap((file) => reachableFrom(file, all))])];
  const unused = all.filter((file) => !files.includes(file));
  return { entry, files, unreached: files.slice(needed.length), unused };
}

/**
 * Finds where the program starts, whatever it is called. A file that is named for another version
 * (`Pop1` when `Pop2` is wanted) counts only when it is alone and no other version is being graded.
 * The file that a marker has `chosen` needs no finding.
 */
export function findEntry(
  exercise: Exercise,
  files: readonly SourceFile[],
  {
    isStarter,
    inSet,
    chosen,
  }: { isStarter(file: SourceFile): boolean; inSet: boolean; chosen?: string },
): Found | undefined {
  const picked = files.find(({ path }) => path === chosen);
  if (picked) {
    return { source: sourceFrom(picked, files, exercise, isStarter), rivals: [], overlooked: [] };
  }
  const alone = files.length === 1 && !inSet;
  let best = files.filter((file) => alone || !isOtherVersion(file, exercise.entry));
  const named = (file: SourceFile): number => likeness(file, exercise.entry);
  const starts = (file: SourceFile): boolean =>
    exercise.library || file.runnable || (file.problems.length > 0 && named(file) > 0);
  const untouched = (file: SourceFile): boolean => reachableFrom(file, files).every(isStarter);
  const preferences: ((file: SourceFile) => number | boolean)[] = [
    starts,
    (file) => named(file) > 0,
    (file) => !untouched(file),
    named,
    (file) => !files.some((other) => other !== file && other.uses.includes(file.path)),
  ];
  if (inSet && best.length < files.length) best = best.filter(starts);
  for (const prefer of preferences) {
    const top = Math.max(...best.map((file) => Number(prefer(file))));
    best = best.filter((file) => Number(prefer(file)) === top);
  }
  const size = (file: SourceFile): number =>
    reachableFrom(file, files).reduce((sum, { fingerprint }) => sum + fingerprint.length, 0);
  // Among equals the fullest program is the likeliest; among copies, the plainest path.
  const [entry, ...others] = best.sort(
    (a, b) => size(b) - size(a) || a.path.length - b.path.length || (a.path < b.path ? -1 : 1),
  );
  if (!entry) return undefined;
  const source = sourceFrom(entry, files, exercise, isStarter);
  const ofOtherVersions = files
    .filter((file) => inSet && isOtherVersion(file, exercise.entry))
    .flatMap((file) => reachableFrom(file, files));
  const isOwn = (file: SourceFile): boolean => !isStarter(file) && !ofOtherVersions.includes(file);
  return {
    source,
    overlooked: untouched(entry) ? source.unused.filter(isOwn) : [],
    rivals: others.filter(({ fingerprint }) => fingerprint !== entry.fingerprint),
  };
}

import { ARCHIVE, type Entry, isFolder, isWork, programName, type Sorted } from "./entries";

/** The kind of download that no system made. */
export const FOLDERS = "plain folders";

const PROJECT = /^(src|package\.json|tsconfig\.json|pom\.xml|build\.gradle(\.kts)?)$/;

function leavesFolder({ steps: [first = ""] }: Entry): boolean {
  return /^(|\.\.|[a-z]:)$/i.test(first);
}

/** The names of the folders, and the files that could hold a program, at one depth. */
function level(entries: readonly Entry[], depth: number): { folders: string[]; work: string[] } {
  const nameOf = ({ steps }: Entry): string[] => steps.slice(depth, depth + 1);
  const within = entries.filter((entry) => entry.steps.length > depth + 1 || isFolder(entry));
  const loose = entries.filter((entry) => entry.steps.length === depth + 1 && isWork(entry));
  return { folders: [...new Set(within.flatMap(nameOf))], work: loose.flatMap(nameOf) };
}

/** Whether what is at this depth is one program, as against a file or folder for each student. */
function isOneProgram(entries: readonly Entry[], depth: number, entryNames: string[]): boolean {
  const { folders, work } = level(entries, depth);
  const programs = work.flatMap((name) => programName(name)?.toLowerCase() ?? []);
  const own = programs.filter((name) => entryNames.includes(name));
  const inFolders = (steps: string[]): boolean =>
    steps.length > depth + 1 &&
    entryNames.includes(programName(steps.join("/"))?.toLowerCase() ?? "");
  const holders = new Set(
    entries.filter(({ steps }) => inFolders(steps)).map((e) => e.steps[depth]),
  );
  if (holders.size > 1 || folders.length > 8 || work.some((name) => ARCHIVE.test(name)))
    return false;
  // Beside Guess.java, files such as Guess-ada.java are other students', not its helpers.
  const rivals = programs.filter((name) => own.some((entry) => name.includes(entry)));
  if (own.length > 0) return rivals.length === new Set(own).size && holders.size === 0;
  return work.length === 0 && entries.some(({ steps }) => PROJECT.test(steps[depth] ?? ""));
}

/** The folders that only wrap the class, from the outside in. */
function wrappers(entries: readonly Entry[], entryNames: string[]): string[] {
  const found: string[] = [];
  for (;;) {
    const depth = found.length;
    const { folders, work } = level(entries, depth);
    const [only] = folders;
    if (only === undefined || folders.length > 1 || work.length > 0) return found;
    const inside = level(entries, depth + 1);
    const several = inside.folders.length > 0 || inside.work.length > 1;
    if (!several || isOneProgram(entries, depth + 1, entryNames)) return found;
    found.push(only);
  }
}

/**
 * A folder, an archive or a single source file for each student, who is known by its name.
 * `entryNames` are the exercise's own files, by which one student's folder is told from a class.
 */
export function sortFolders(all: Entry[], rootName: string, names: readonly string[]): Sorted {
  const entryNames = names.map((name) => name.toLowerCase());
  const entries = all.filter((entry) => !leavesFolder(entry));
  const sorted: Sorted = { system: FOLDERS, owned: [], strays: all.filter(leavesFolder) };
  if (isOneProgram(entries, 0, entryNames)) {
    const claim = { id: rootName, name: rootName, logins: [rootName] };
    return { ...sorted, owned: entries.map((entry) => ({ entry, claim, path: entry.path })) };
  }
  const depth = wrappers(entries, entryNames).length;
  const { folders, work } = level(entries, depth);
  const stemOf = (file: string): string =>
    file.replace(ARCHIVE.test(file) ? ARCHIVE : /\.\w+$/, "");
  const uses = new Map<string, number>();
  for (const name of [...folders, ...work.map(stemOf)]) uses.set(name, (uses.get(name) ?? 0) + 1);
  for (const entry of entries) {
    const [top, ...below] = entry.steps.slice(depth);
    const loose = below.length === 0 && !isFolder(entry);
    if (top === undefined || (loose && !isWork(entry))) {
      sorted.strays.push(entry);
      continue;
    }
    const name = loose ? stemOf(top) : top;
    const claim = { id: uses.get(name) === 1 ? name : top, name, logins: [name] };
    sorted.owned.push({ entry, claim, path: loose ? top : below.join("/") });
  }
  return sorted;
}

import { isWork } from "./entries";
import { areAlike, namesAClass, namesWork } from "./folder-names";
import { type Place, placesIn, programsIn, standalone } from "./place";
import type { Roster } from "./roster";

/** What helps to tell one student's folder from a folder of students. */
export interface Clues {
  /** The names of the exercise's entry files. */
  entryNames: readonly string[];
  /** What else students may name their work after, such as the exercise's title. */
  titles?: readonly string[];
  roster?: Roster;
}

/**
 * What a folder holds. Two kinds cannot be told from the folder alone:
 * - `several`: whole programs side by side, which are students' or one student's versions.
 * - `nested`: just one folder with a name that could be a person's.
 */
export type FolderKind = "student" | "class" | "several" | "nested";

const PROJECT = /^(src|package\.json|tsconfig\.json|pom\.xml|build\.gradle(\.kts)?)$/;

/** Whether the name of a folder or file could be a student's. */
export function couldBeStudent(name: string, { entryNames, titles = [], roster }: Clues): boolean {
  return roster?.knows(name) || !(namesWork(name, [...entryNames, ...titles]) || namesAClass(name));
}

/** The places within a folder that hold work, and those of them that could be other people's. */
function look(folder: Place, clues: Clues) {
  const members = placesIn(folder).filter(({ entries }) => entries.some(isWork));
  const people = members.filter(({ name }) => couldBeStudent(name, clues));
  const wanted = clues.entryNames.map((name) => name.toLowerCase());
  const holdsEntry = (place: Place): boolean => programsIn(place).some((it) => wanted.includes(it));
  const hasOwnProgram =
    members.some((place) => place.kind === "source" && holdsEntry(place)) ||
    folder.entries.some(({ steps }) => PROJECT.test(steps[folder.steps.length] ?? ""));
  const known = people.filter(({ name }) => clues.roster?.knows(name));
  return { members, people, known, holdsEntry, hasOwnProgram };
}

/** Whether two of these places are whole programs, and not the parts of one. */
function areRivals(places: readonly Place[]): boolean {
  const packed = places.filter(({ kind }) => kind !== "source");
  const programs = packed.flatMap(programsIn);
  const isWhole = (place: Place): boolean =>
    place.kind === "archive" || programsIn(place).some((name) => areAlike(name, place.name));
  return packed.length > 1 && (packed.some(isWhole) || new Set(programs).size < programs.length);
}

/** The kind of a folder that lies beside others. */
export function kindOf(folder: Place, clues: Clues): FolderKind {
  if (folder.kind !== "folder") return "student";
  const { members, people, known, hasOwnProgram } = look(folder, clues);
  if (known.length > 1) return "class";
  if (clues.roster?.knows(folder.name)) return "student";
  const within = members.map((member) => kindOf(member, clues));
  const deeper = within.find((kind) => kind === "class" || kind === "several");
  if (namesAClass(folder.name) && (people.length > 0 || deeper)) return "class";
  if (hasOwnProgram) return "student";
  if (known.length > 0) return "class";
  if (deeper) return members.length === 1 ? deeper : "several";
  if (areRivals(people)) return "several";
  const [only] = people;
  const isNested = members.length === 1 && only?.kind === "folder";
  return isNested && !areAlike(only.name, folder.name) ? "nested" : "student";
}

/** The kind of a folder that is all there is in the download, and so is likelier to be the class. */
export async function kindAlone(folder: Place, clues: Clues): Promise<FolderKind> {
  const { members, people, known, holdsEntry, hasOwnProgram } = look(folder, clues);
  if (known.length > 1) return "class";
  if (clues.roster?.knows(folder.name)) return "student";
  const sources = members.filter(({ kind }) => kind === "source");
  const starts = await standalone(sources);
  const programs = starts.filter((place) => people.includes(place));
  if (members.length > 1 && known.length > 0) return "class";
  if (members.some((member) => ["class", "several"].includes(kindOf(member, clues))))
    return "class";
  if (hasOwnProgram) {
    const isRival = (place: Place): boolean =>
      place.kind === "source"
        ? !holdsEntry(place) && clues.entryNames.some((name) => areAlike(name, place.name))
        : place.kind === "archive" || holdsEntry(place);
    if (people.some(isRival) || programs.length > 1) return "class";
    return programs.length > 0 ? "several" : "student";
  }
  if (people.length > 0 && sources.length < members.length) return "class";
  if (people.length > 1 && (starts.length !== 1 || namesAClass(folder.name))) return "class";
  return folder.steps.length === 0 && areRivals(members) ? "class" : "student";
}

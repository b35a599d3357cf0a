import { sortBySystem } from "./detect";
import { type Entry, isWork, type Sorted } from "./entries";
import { type Clues, couldBeStudent, type FolderKind, kindAlone, kindOf } from "./folder-kind";
import { namesAClass } from "./folder-names";
import { type Place, placesIn } from "./place";

/** The kind of download that no system made. */
export const FOLDERS = "plain folders";

/** A folder or file that is taken for one student's. */
interface Found {
  place: Place;
  name: string;
  doubt?: string;
}

function leavesFolder({ steps: [first = ""] }: Entry): boolean {
  return /^(|\.\.|[a-z]:)$/i.test(first);
}

/** A folder, and each one that is all that the last holds, from the outside in. */
function chainFrom(folder: Place): [Place, ...Place[]] {
  const [only, ...others] = placesIn(folder);
  const goesOn = only && others.length === 0 && only.name !== "src";
  return goesOn ? [folder, ...chainFrom(only)] : [folder];
}

function doubtAbout(place: Place, kind: FolderKind, clues: Clues): string | undefined {
  const { name } = place;
  const inside = placesIn(place)
    .slice(0, 5)
    .map(({ steps }) => steps.at(-1))
    .join(", ");
  if (kind !== "student") {
    return `"${name}" was graded as one student, but what it holds (${inside}) may be named for others.`;
  }
  const isNoName = place.kind === "source" ? !couldBeStudent(name, clues) : namesAClass(name);
  if (!isNoName || clues.roster?.knows(name)) return undefined;
  return `"${name}" does not look like a student's name, so it is not clear whose work this is.`;
}

/** The students in a folder that holds several. Neighbours settle what a folder alone does not. */
async function studentsIn(folder: Place, clues: Clues, sorted: Sorted): Promise<Found[]> {
  const places = placesIn(folder).map((place) => ({ place, kind: kindOf(place, clues) }));
  const count = (...kinds: FolderKind[]): number =>
    places.filter(({ place, kind }) => kinds.includes(kind) && place.entries.some(isWork)).length;
  const [students, nested] = [count("student"), count("nested")];
  const allAreClasses = students === 0 && count("class", "several") > 0;
  const found: Found[] = [];
  for (const { place, kind } of places) {
    const about = place.steps.join("/");
    const inner = place.kind === "folder" && (await sortBySystem(place.entries, "", clues.roster));
    const owners = new Set(inner ? inner.owned.map(({ claim }) => claim.id) : []);
    if (inner && (owners.size > 1 || namesAClass(place.name))) {
      const why = `It is part of a ${inner.system} download within this one. Grade that on its own, with the same --out.`;
      for (const entry of place.entries) sorted.reasons.set(entry, why);
    } else if (kind === "class" || (allAreClasses && kind !== "student")) {
      found.push(...(await studentsIn(place, clues, sorted)));
      sorted.notices.push({
        about,
        problem: "It was read as a folder of students. No one is marked late for being in it.",
        nextStep: "If it is one student's work, keep just one version of the program in it.",
      });
    } else {
      // Where most students wrap their work in a folder, that is nothing to wonder at.
      const seen = kind === "nested" && nested > students ? "student" : kind;
      found.push({ place, name: place.name, doubt: doubtAbout(place, seen, clues) });
    }
  }
  return found;
}

/** The students of a whole download, which may be a class of one within any wrappers. */
async function studentsOf(root: Place, clues: Clues, sorted: Sorted): Promise<Found[]> {
  const chain = chainFrom(root);
  const innermost = chain.findLast(({ kind }) => kind === "folder") ?? root;
  const kind = innermost === chain.at(-1) ? await kindAlone(innermost, clues) : "student";
  if (kind === "class" || !root.entries.some(isWork)) return studentsIn(innermost, clues, sorted);
  // A lone source file is named for its program, unless the folder around it names no one.
  const named = chain.filter((place) => couldBeStudent(place.name, clues));
  const place =
    named.findLast(({ name }) => clues.roster?.knows(name)) ??
    named.findLast((each) => each.kind !== "source" && each !== root) ??
    named.at(-1) ??
    chain.find((each) => each.kind !== "source" && !namesAClass(each.name)) ??
    innermost;
  return [{ place, name: place.name, doubt: doubtAbout(place, kind, clues) }];
}

/** A folder, an archive or a single source file for each student, who is known by its name. */
export async function sortFolders(all: Entry[], rootName: string, clues: Clues): Promise<Sorted> {
  const entries = all.filter((entry) => !leavesFolder(entry));
  const sorted: Sorted = {
    system: FOLDERS,
    owned: [],
    strays: [],
    reasons: new Map(),
    notices: [],
  };
  const root: Place = { name: rootName, kind: "folder", steps: [], entries };
  const found = await studentsOf(root, clues, sorted);
  const wrappers = chainFrom(root).length - 1;
  for (const { place, name, doubt } of found) {
    const isShared = found.some((other) => other.place !== place && other.name === name);
    const id = isShared ? place.steps.slice(wrappers).join("/") : name;
    const claim = { id, name, logins: [name], doubt };
    const depth = place.steps.length - Number(place.kind !== "folder");
    for (const entry of place.entries) {
      sorted.owned.push({ entry, claim, path: entry.steps.slice(depth).join("/") });
    }
    if (!isShared) continue;
    sorted.notices.push({
      about: id,
      problem: `More than one folder or file is named for ${name}, and each was graded on its own.`,
      nextStep: "If they are one student's, keep only the one that should count.",
    });
  }
  const owned = new Set(sorted.owned.map(({ entry }) => entry));
  return { ...sorted, strays: all.filter((entry) => !owned.has(entry)) };
}

/** Whether a folder holds the work of more than one student, or may. */
export async function mayHoldClass(folder: Place, clues: Clues, alone: boolean): Promise<boolean> {
  const innermost = chainFrom(folder).findLast(({ kind }) => kind === "folder") ?? folder;
  const kind = alone ? await kindAlone(innermost, clues) : kindOf(folder, clues);
  return kind === "class" || kind === "several";
}

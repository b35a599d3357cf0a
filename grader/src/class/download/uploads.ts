import type { Owned } from "./entries";

/** The uploads that count, one for each path, and what should be said about the choice. */
export interface Chosen {
  uploads: Owned[];
  notes: string[];
  doubts: string[];
}

/** The highest upload number among these; 0 where the system gives none. */
export function serialOf(owned: readonly Owned[]): number {
  return owned.reduce((most, { claim }) => Math.max(most, claim.serial ?? 0), 0);
}

async function haveSameBytes(a: Owned, b: Owned): Promise<boolean> {
  const [one, other] = [a.entry.file, b.entry.file];
  if (!one || !other || one.size !== other.size) return false;
  return Promise.all([one.read(), other.read()]).then(
    ([x, y]) => x.equals(y),
    () => false,
  );
}

/** Of several uploads under one name, the newest is kept. Without upload numbers, none is newest. */
export async function chooseUploads(all: readonly Owned[]): Promise<Chosen> {
  const kept = new Map<string, Owned>();
  const [notes, doubts] = [new Set<string>(), new Set<string>()];
  const files = all.filter(({ entry }) => entry.file);
  for (const upload of files.sort((a, b) => serialOf([a]) - serialOf([b]))) {
    const earlier = kept.get(upload.path);
    kept.set(upload.path, upload);
    if (!earlier || (await haveSameBytes(earlier, upload))) continue;
    if (earlier.claim.serial !== upload.claim.serial) {
      notes.add(`${upload.path} is there more than once; the last one counts.`);
    } else {
      const both = `${upload.entry.path} was graded, and not ${earlier.entry.path}`;
      doubts.add(`Nothing says which ${upload.path} is the newer: ${both}.`);
    }
  }
  return { uploads: [...kept.values()], notes: [...notes], doubts: [...doubts] };
}

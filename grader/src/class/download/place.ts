import { decodeText } from "@funfair/support/decode";
import { SOURCE_LIMITS } from "../../submission/sources";
import { ARCHIVE, type Entry, isFolder, isWork, programName } from "./entries";

/** A folder of a download, or a file in one that could hold a program. */
export interface Place {
  /** A file's is without its extension. */
  name: string;
  kind: "folder" | "archive" | "source";
  /** The names along the path to it. */
  steps: string[];
  /** It, and all that is in it. */
  entries: Entry[];
}

/** What lies directly in a folder, but for files that can hold no program. */
export function placesIn({ steps, entries }: Place): Place[] {
  const places = new Map<string, Place>();
  for (const entry of entries) {
    const step = entry.steps[steps.length];
    const inFolder = entry.steps.length > steps.length + 1 || isFolder(entry);
    if (step === undefined || !(inFolder || isWork(entry))) continue;
    const kind = inFolder ? "folder" : ARCHIVE.test(step) ? "archive" : "source";
    const name = inFolder
      ? step
      : step.replace(kind === "archive" ? ARCHIVE : /\.\w+(\.txt)?$/, "");
    const place = places.get(step) ?? { name, kind, steps: [...steps, step], entries: [] };
    place.entries.push(entry);
    places.set(step, place);
  }
  return [...places.values()];
}

/** The names of the source files in a place, at any depth and in lower case. */
export function programsIn({ entries }: Place): string[] {
  const names = entries.flatMap(({ file, path }) => (file && programName(path)) ?? []);
  return [...new Set(names.map((name) => name.toLowerCase()))];
}

/** Of some source files, those that no other one uses and that start or print something. */
export async function standalone(sources: readonly Place[]): Promise<Place[]> {
  const texts: string[] = [];
  for (const { entries } of sources) {
    const file = entries[0]?.file;
    const small = file && file.size <= SOURCE_LIMITS.fileBytes;
    texts.push(small ? await file.read().then(decodeText, () => "") : "");
  }
  const USE = /(?:new |extends |implements |["']\.\/)([\p{L}\d_-]+)|\b(\p{Lu}[\p{L}\d_]*)\.\w+\(/gu;
  const used = texts.flatMap((text, at) =>
    [...text.matchAll(USE)].map(([, a, b]) => a ?? b).filter((name) => name !== sources[at]?.name),
  );
  const names = new Set(used);
  return sources.filter(
    ({ name }, at) => !names.has(name) && /\bmain\b|\bprint|\bconsole\./.test(texts[at] ?? ""),
  );
}

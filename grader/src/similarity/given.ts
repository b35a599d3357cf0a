import { readFileSync } from "node:fs";
import { extname, join, parse } from "node:path";
import type { LanguageEntry } from "@funfair/engine/language";
import type { SourceText } from "@funfair/engine/source";
import { languages } from "@funfair/runners/languages";
import { decodeText } from "@funfair/support/decode";
import { studentMaterials } from "../exercises/materials";
import { printsIn, type Reading, readingOf, wordingIn } from "./reading";
import type { Vocabulary } from "./vocabulary";

function sourceText(path: string, bytes: Uint8Array): SourceText {
  const text = decodeText(Buffer.from(bytes)).replace(/\r+\n?/g, "\n");
  return { path, name: parse(path).name, text };
}

/** The language that a file is in, by its extension. */
export function languageOf({ path }: { path: string }): LanguageEntry | undefined {
  return languages.find(({ extensions }) => extensions.includes(extname(path)));
}

/** The handout and the starters in an exercise's folder. */
export function givenFiles(exerciseFolder: string): SourceText[] {
  return studentMaterials(exerciseFolder).map((path) =>
    sourceText(path, readFileSync(join(exerciseFolder, path))),
  );
}

/** A language's starter, and the libraries that `funfair new` puts beside it. */
async function givenCode(
  files: readonly SourceText[],
  entry: LanguageEntry,
): Promise<SourceText[]> {
  const isCode = (file: { path: string }): boolean => languageOf(file) === entry;
  const language = await entry.load();
  const starter = files.filter(isCode);
  const beside = await language.givenFiles(await language.readSource(starter), []);
  // Type declarations run to megabytes, and hold no code that a student could copy.
  const libraries = beside.filter(isCode).filter(({ path }) => !path.endsWith(".d.ts"));
  return [...starter, ...libraries.map(({ path, bytes }) => sourceText(path, bytes))];
}

/** The fingerprints of what students of these languages were given, the handout's code included. */
export async function givenPrints(
  files: readonly SourceText[],
  languageIds: ReadonlySet<string | undefined>,
  vocabulary: Vocabulary,
): Promise<Set<number>> {
  const handouts = files.filter(({ path }) => path.endsWith(".md"));
  // Students break the handout's sentences in other places than it does, so its lines are joined.
  const wording = handouts.flatMap(({ text }) => wordingIn(text.replaceAll("\n", " ")));
  const readings: Reading[] = [{ code: [], lines: [], wording }];
  const examples = handouts.flatMap((file) =>
    [...file.text.matchAll(/^```.*\n([\s\S]*?)^```/gm)].map(([, text = ""]) => ({ ...file, text })),
  );
  for (const entry of languages.filter(({ id }) => languageIds.has(id))) {
    for (const file of [...examples, ...(await givenCode(files, entry))]) {
      readings.push(await readingOf(file, entry.id));
    }
  }
  const words = readings.flatMap((reading) => reading.wording.flatMap((each) => each.words));
  return new Set([...readings.flatMap(printsIn), ...vocabulary.addGiven(words)]);
}

import { existsSync, readdirSync } from "node:fs";
import { join, parse } from "node:path";
import {
  type Comparisons,
  type Reference,
  ReferenceFault,
  unroundedCopy,
} from "@funfair/checks/declared";
import type { Exercise, Program, SourceText } from "@funfair/engine";
import type { LanguageEntry } from "@funfair/engine/language";
import { Meter, meteredProgram } from "@funfair/engine/metered-program";
import { prepare } from "@funfair/engine/prepare";
import { languages } from "@funfair/runners/languages";
import { detectConfinement } from "@funfair/runners/shared/confinement";
import { readText } from "@funfair/support/read-text";
import { comparisonsIn } from "./comparisons";

/** The instructor's solution in one language. */
export interface ReferenceSource {
  language: LanguageEntry;
  /** Its `src` folder. */
  folder: string;
  files: SourceText[];
}

/** A reference that is ready to run. Whoever builds one closes it. */
export type BuiltReference = Reference & { close(): Promise<void> };

/** The references beside an exercise's file, in order of preference. */
export function referencesIn(exerciseFolder: string): ReferenceSource[] {
  return languages.flatMap((language) => {
    // `src` may hold any language's files, where the language has no folder of its own.
    const found = [join(exerciseFolder, language.folder, "src"), join(exerciseFolder, "src")]
      .filter(existsSync)
      .map((folder) => ({ language, folder, files: sourceIn(folder, language) }));
    return found.find(({ files }) => files.length > 0) ?? [];
  });
}

function sourceIn(folder: string, language: LanguageEntry): SourceText[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => language.extensions.includes(parse(path).ext) && !language.ignores(path))
    .filter((path) => !/(^|\/)\./.test(path))
    .sort()
    .map((path) => ({
      path,
      name: parse(path).name,
      text: readText(join(folder, path), "reference").replaceAll("\r\n", "\n"),
    }));
}

/** Builds a reference. It throws a `ReferenceFault` if that fails. */
export async function buildReference(
  exercise: Exercise,
  { language, folder, files }: ReferenceSource,
): Promise<BuiltReference> {
  const prepared = await prepare(
    { ...exercise, languages: undefined, starters: undefined },
    { language, files, problems: [] },
    { confinement: detectConfinement(), inSet: false },
  );
  const { built, located, runner, files: used = [] } = prepared;
  if (!runner || built.status !== "pass") {
    await runner?.close();
    const where = built.place ? ` (${built.place.file}, line ${built.place.line})` : "";
    throw new ReferenceFault(
      `The reference in ${folder} does not build${where}: ${built.message}`,
      "Mend it, and check that `entry` names its file.",
    );
  }
  // A case in which the reference runs away is reported or left out, however many there are.
  const meter = Object.assign(new Meter(), { runawayEffort: Number.NEGATIVE_INFINITY });
  const program = meteredProgram(runner, used, meter);
  let copy: Promise<Program | undefined> | undefined;
  let compared: Promise<Comparisons | undefined> | undefined;
  const own = used.filter(
    ({ name }) => !exercise.given?.[language.id]?.some((it) => it.name === name),
  );
  const reader = { id: language.id, tokens: located?.language.tokens?.bind(located.language) };
  return {
    language: language.id,
    files: used,
    program,
    unrounded: () => (copy ??= unroundedCopy(program, used)),
    comparisons: () => (compared ??= comparisonsIn(program, own, reader)),
    close: () => runner.close(),
  };
}

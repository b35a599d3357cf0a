import { statSync } from "node:fs";
import { dirname, posix } from "node:path";
import {
  type CheckSpec,
  type RecordedCheck,
  ReferenceFault,
  recordCheck,
} from "@funfair/checks/declared";
import type { LanguageEntry } from "@funfair/engine/language";
import { DEFAULT_SEED, deriveSeed } from "@funfair/engine/seeds";
import type { SourceFile } from "@funfair/engine/source";
import { UserError } from "@funfair/support/user-error";
import { type BuiltReference, buildReference } from "../exercises/yaml/references";
import { loadSubmission } from "../submission/load";
import { camelCase } from "./names";

/** The instructor's solution, built. Whoever loads one closes its reference. */
export interface Solution {
  language: LanguageEntry;
  /** Where its data files would be. */
  folder: string;
  /** The exercise's `entry`. */
  name: string;
  entry: SourceFile;
  files: SourceFile[];
  reference: BuiltReference;
}

/** The file that starts the program; else one that no other uses. Among equals, the fullest. */
function entryAmong(files: readonly SourceFile[]): SourceFile | undefined {
  const rank = (file: SourceFile): number =>
    (file.runnable ? 2 : 0) + (files.some(({ uses }) => uses.includes(file.path)) ? 0 : 1);
  return files.toSorted((a, b) => rank(b) - rank(a) || b.text.length - a.text.length)[0];
}

/** Loads and builds the solution in a file, a folder or a ZIP. */
export async function loadSolution(path: string): Promise<Solution> {
  const { language, files: texts, problems } = await loadSubmission(path);
  const runner = await language?.load();
  const found = entryAmong((await runner?.readSource(texts)) ?? []);
  if (!language || !runner || !found) {
    throw new UserError(
      `There is no solution in ${path}. ${problems[0]?.message ?? ""}`.trim(),
      "Give --from your program's file, or its folder.",
    );
  }
  const stem = (found.namesItsClass && found.classes[0]?.name) || found.name;
  const safe = stem.replace(/[^\w$-]+/g, "_").replace(/^(?=[\d-])/, "Task");
  const top = posix.dirname(found.path);
  const moved = texts.flatMap((file) => {
    const within = posix.relative(top, file.path);
    if (file.path === found.path)
      return { ...file, name: safe, path: safe + posix.extname(within) };
    return { ...file, path: within.replace(/^(\.\.\/)+/, "") };
  });
  const parsed = await runner.readSource(moved);
  const entry = parsed.find(({ name }) => name === safe) ?? found;
  const name = entry.namedInSnakeCase
    ? camelCase(safe).replace(/^./, (it) => it.toUpperCase())
    : safe;
  const heading = { id: "draft", title: name, summary: name, entry: name };
  const exercise = { ...heading, library: !entry.runnable, checks: [] };
  const folder = statSync(path).isDirectory() ? path : dirname(path);
  const reference = await buildReference(exercise, { language, folder, files: moved });
  const files = parsed.filter((file) => reference.files.some((it) => it.path === file.path));
  return { language, folder, name, entry, files, reference };
}

/** The cases that `check` will play, or the reason why the solution cannot give them. */
export function tryRecording(
  { reference }: Solution,
  check: CheckSpec,
): Promise<RecordedCheck | ReferenceFault> {
  return recordCheck(check, reference, { seed: deriveSeed(DEFAULT_SEED, "cases") }).catch(
    (error) => {
      if (error instanceof ReferenceFault) return error;
      throw error;
    },
  );
}

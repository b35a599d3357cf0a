import type { Assignment, Exercise } from "@funfair/engine/exercise";
import type { FolderFile, Submission } from "@funfair/engine/language";
import { type FoundProgram, locate } from "@funfair/engine/prepare";
import { partsOf } from "@funfair/engine/score";

/** What goes in the ZIP, and what the student should hear before handing it in. */
export interface HandIn {
  files: FolderFile[];
  warnings: string[];
}

const PLACEHOLDER = /\bYOUR [A-Z ]+ HERE\b|\bTODO\b/;

function headerWarning(exercise: Exercise, { source, languageId }: FoundProgram): string[] {
  const check = exercise.checks.find(({ id }) => id === "header");
  const given = { source, language: languageId, options: {} };
  const verdict = check && "read" in check ? check.read(given) : undefined;
  const unfilled = verdict ? verdict.status === "fail" : PLACEHOLDER.test(source.entry.header);
  if (!unfilled) return [];
  return [
    `The header comment of ${source.entry.path} is not filled in. ${verdict?.message ?? ""}`.trim(),
  ];
}

async function addPart(exercise: Exercise, found: FoundProgram, handIn: HandIn): Promise<void> {
  const { entry, files } = found.source;
  handIn.warnings.push(...headerWarning(exercise, found));
  if (found.untouched) handIn.warnings.push(`${entry.path} is still the starter.`);
  if (found.rivals.length > 0) {
    handIn.warnings.push(`Both ${entry.path} and ${found.rivals[0]?.path} could be your program.`);
  }
  const withClasses = exercise.handIn === "sources-and-classes";
  const compiled = withClasses ? await found.language.compiledFiles?.(found.source) : undefined;
  if (compiled && "files" in compiled) handIn.files.push(...compiled.files);
  const [problem] =
    compiled && "problems" in compiled ? compiled.problems : files.flatMap((file) => file.problems);
  if (problem) handIn.warnings.push(`${entry.path} does not build: ${problem.message}`);
}

/** A submission's source files, with their compiled classes where the handout asks for those. */
export async function handInOf(assignment: Assignment, submission: Submission): Promise<HandIn> {
  const utf8 = new TextEncoder();
  const files = submission.files.map(({ path, text }) => ({ path, bytes: utf8.encode(text) }));
  const handIn: HandIn = { files, warnings: [] };
  for (const { exercise, prefix } of partsOf(assignment)) {
    const found = await locate(exercise, submission, { inSet: prefix !== "" });
    if ("status" in found) handIn.warnings.push(found.message);
    else await addPart(exercise, found, handIn);
  }
  return handIn;
}

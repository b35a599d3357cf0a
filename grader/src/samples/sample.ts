import { join } from "node:path";
import type { OptionValue } from "@funfair/engine/exercise";
import type { Submission } from "@funfair/engine/language";
import type { SourceText } from "@funfair/engine/source";
import { loadSubmission } from "../submission/load";
import { UserError } from "@funfair/support/user-error";

/** A change that turns one sample into another. */
export interface SampleEdit {
  file: string;
  /** It must occur exactly once, unless `all` is set. */
  find: string;
  replace: string;
  all?: boolean;
}

/** A solution whose right grade is known. */
export interface Sample {
  name: string;
  about: string;
  /** Its folder, relative to the exercise's. */
  from: string;
  edits: SampleEdit[];
  /** Exactly these checks fail. With none, and none under `review`, it scores full marks. */
  fails: string[];
  review: string[];
  /** These must pass. Beside a failure, any other check may be skipped. */
  passes: string[];
  options: Record<string, OptionValue>;
  /** Set for a starter, which scores 0 whichever checks fail. */
  starter?: boolean;
  /** Set for one of many that protect nothing alone. The full audit grades it, and the tests do not. */
  auditOnly?: boolean;
}

function edit(files: SourceText[], { file, find, replace, all }: SampleEdit, sample: string): void {
  const target = files.find(({ path }) => path === file);
  const pieces = target?.text.split(find) ?? [""];
  if (!target || pieces.length < 2 || (pieces.length > 2 && !all)) {
    throw new UserError(
      `The sample "${sample}" edits ${JSON.stringify(find)}, which ${file} holds ${pieces.length - 1} times.`,
      "Make `find` match exactly once, or add `all: true`.",
    );
  }
  target.text = pieces.join(replace);
}

/** A sample's files, with its edits made. */
export async function submissionOf(sample: Sample, exerciseFolder: string): Promise<Submission> {
  const submission = await loadSubmission(join(exerciseFolder, sample.from));
  for (const each of sample.edits) edit(submission.files, each, sample.name);
  return submission;
}

import { grade } from "../../engine/grade";
import { DEFAULT_SEED } from "../../engine/seeds";
import { findAssignment } from "../../exercises";
import { detectConfinement } from "../../runners/shared/confinement";
import { loadSubmission } from "../../submission/load";
import { showResult } from "../../terminal/feedback";
import { commandLine } from "../invocation";
import { rubricOption } from "../rubric-option";

interface CheckOptions {
  seed?: number;
  json?: boolean;
  rubric?: string;
}

/** `funfair check`: exits with 0 when every check passes, and otherwise with 1. */
export async function check(exercise: string, dir: string, options: CheckOptions): Promise<void> {
  const assignment = await findAssignment(exercise);
  const rubric = await rubricOption(options.rubric, assignment);
  const submission = await loadSubmission(dir);
  const seed = options.seed ?? DEFAULT_SEED;
  const result = await grade(assignment, submission, {
    seed,
    rubric,
    confinement: detectConfinement(),
  });
  const title = [assignment.title, submission.language?.title].filter(Boolean).join(", in ");
  const replay = commandLine(
    "replay",
    exercise,
    ...(dir === "." ? [] : [dir]),
    ...(options.rubric ? ["--rubric", options.rubric] : []),
  );
  console.log(
    options.json ? JSON.stringify(result, null, 2) : showResult(result, { title, replay }),
  );
  process.exitCode = result.checks.every(({ status }) => status === "pass") ? 0 : 1;
}

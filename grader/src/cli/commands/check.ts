import { titleOf } from "@funfair/engine/dialect";
import { grade } from "@funfair/engine/grade";
import type { Submission } from "@funfair/engine/language";
import type { CheckResult } from "@funfair/engine/result";
import { DEFAULT_SEED } from "@funfair/engine/seeds";
import { languages } from "@funfair/runners/languages";
import { detectConfinement } from "@funfair/runners/shared/confinement";
import { findAssignment } from "../../exercises";
import { hiddenNotice } from "../../exercises/course";
import { savesOf } from "../../kit/watch";
import { loadSubmission } from "../../submission/load";
import { colors } from "../../terminal/colors";
import { showResult } from "../../terminal/feedback";
import { commandOn } from "../invocation";
import { rubricOption } from "../rubric-option";

interface CheckOptions {
  seed?: number;
  json?: boolean;
  watch?: boolean;
  rubric?: string;
}

function isAllRight({ status, manual }: CheckResult): boolean {
  return status === "pass" || (status === "review" && manual === true);
}

/** `funfair check`: exits with 0 when every check passes or is a marker's to score, and otherwise with 1. */
export async function check(exercise: string, dir: string, options: CheckOptions): Promise<void> {
  const assignment = await findAssignment(exercise);
  const rubric = await rubricOption(options.rubric, assignment);
  const { seed = DEFAULT_SEED, json, watch } = options;
  const sameRubric = options.rubric ? ["--rubric", options.rubric] : [];
  const replay = commandOn("replay", exercise, dir, ...sameRubric);

  async function report(submission: Submission): Promise<string> {
    const result = await grade(assignment, submission, {
      seed,
      rubric,
      types: true,
      confinement: detectConfinement(),
    });
    process.exitCode = result.checks.every(isAllRight) ? 0 : 1;
    if (json) return JSON.stringify(result, null, watch ? 0 : 2);
    const title = [assignment.title, titleOf(result.language, languages)]
      .filter(Boolean)
      .join(", in ");
    const shown = showResult(result, { title, replay, firstOnly: watch });
    return [shown, ...hiddenNotice(exercise)].join("\n");
  }

  if (!watch) return console.log(await report(await loadSubmission(dir)));
  for await (const submission of savesOf(dir)) {
    const text = await report(submission);
    if (!json) console.clear();
    console.log(text);
    if (!json) console.log(colors.dim("Waiting for your next save. Ctrl-C stops.\n"));
    // The process for the next check starts now, while the student reads and edits.
    const language = await submission.language?.load();
    language?.warmUp?.({
      confinement: detectConfinement(),
      forbiddenImports: [],
      watchable: false,
    });
  }
}

import { grade } from "@funfair/engine/grade";
import { languages } from "@funfair/runners/languages";
import { type FoundAssignment, findAssignment } from "../../exercises";
import type { Answer, Job } from "./messages";

let assignment: Promise<FoundAssignment> | undefined;

async function answer({ number, terms, submission }: Job): Promise<Answer> {
  try {
    assignment ??= findAssignment(terms.exercise);
    const language = languages.find(({ id }) => id === submission.language);
    return { number, result: await grade(await assignment, { ...submission, language }, terms) };
  } catch (error) {
    if (process.env.FUNFAIR_DEBUG) console.error(error);
    return { number, fault: error instanceof Error ? error.message : String(error) };
  }
}

process.on("message", async (job: Job) => process.send?.(await answer(job)));
// However the grading ends, even by `kill -9`, exiting here ends the students' processes too.
process.on("disconnect", () => process.exit());
process.on("uncaughtException", (error) => {
  if (process.env.FUNFAIR_DEBUG) console.error(error);
  process.exit(2);
});

import { availableParallelism } from "node:os";
import { counted } from "@funfair/engine/counted";
import { UserError } from "@funfair/support/user-error";
import { progressOn } from "../../class/progress";
import { findAssignment } from "../../exercises";
import { carriedAs } from "../../exercises/course";
import { type ClassOptions, gradeClass } from "../../grading/grade-class";
import type { Remembered } from "../../grading/settings";
import { summary } from "../../grading/summary";
import { confinementFor } from "../confinement-option";

interface GradeFlags extends Remembered, Pick<ClassOptions, "out" | "seed" | "fresh" | "shard"> {
  jobs?: number;
  allowUnconfined?: boolean;
}

/**
 * The signal reaches the students' processes too. Leaving at once keeps their deaths from being
 * saved as verdicts.
 */
function stop(): never {
  console.error("\nStopped. What was graded is saved, and the same command carries on from there.");
  process.exit(130);
}

/** `funfair grade`: exits with 0 whenever grading ran, and with 2 when faults left no one graded. */
export async function grade(exercise: string, download: string, flags: GradeFlags): Promise<void> {
  if (flags.shard && flags.seed === undefined) {
    throw new UserError(
      "Shards must roll the same dice, so --shard needs --seed.",
      "Give every shard the same --seed, and keep it from the students.",
    );
  }
  const { hiddenPoints } = carriedAs(exercise) ?? {};
  if (hiddenPoints) {
    throw new UserError(
      `This is a kit for students, which lacks the hidden checks of ${exercise}, worth ${counted(hiddenPoints, "point")}.`,
      "Give the path of its exercise.yaml in place of the id, so that every check counts.",
    );
  }
  const assignment = await findAssignment(exercise);
  const confinement = confinementFor(flags);
  process.once("SIGINT", stop).once("SIGTERM", stop);
  const outcome = await gradeClass({
    ...flags,
    assignment,
    confinement,
    download,
    jobs: flags.jobs ?? availableParallelism(),
    progress: progressOn(process.stderr),
  });
  console.log(summary(outcome, flags.out));
  const { students, ungraded } = outcome.results;
  if (students.length === 0 && ungraded.some(({ kind }) => kind === "fault")) process.exitCode = 2;
}

import { availableParallelism } from "node:os";
import { partsOf } from "@funfair/engine/score";
import { DEFAULT_SEED } from "@funfair/engine/seeds";
import { plain } from "@funfair/support/plain";
import { auditExercise, type ExerciseAudit } from "../../audit/audit";
import { findAssignment } from "../../exercises";
import { builtIn } from "../../exercises/built-in";
import { colors } from "../../terminal/colors";

interface AuditOptions {
  json?: boolean;
  quick?: boolean;
  mutants?: string;
  seed?: number;
}

const ON_SURVIVORS =
  "A mutant is the reference with one mistake, and one that survives kept full marks. Mend the checks,\nor, if it breaks no requirement, list it under `survivors` in samples/samples.yaml.";

function status(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
}

function show({ id, correct, faulty, mutants, fates, problems, notices }: ExerciseAudit): string {
  const excused = fates.filter(({ fate }) => fate === "excused");
  const survivors = [...new Set(excused.map(({ by }) => by))].flatMap((reason) => [
    `Excused: ${reason}`,
    ...excused
      .filter(({ by }) => by === reason)
      .map(({ name }) => colors.dim(`    ${plain(name)}`)),
  ]);
  const lines = [
    `Correct solutions with full marks: ${correct.passed} of ${correct.total}`,
    `Faulty solutions that fail just their own checks: ${faulty.caught} of ${faulty.total}`,
    `Mutants: ${mutants.killed} killed (${mutants.reviewed} of them by review) and ${mutants.excused} excused, of ${mutants.total}`,
    ...survivors,
    ...notices.map((notice) => `${colors.yellow("!")} ${plain(notice)}`),
    ...problems.map((problem) => `${colors.red("✗")} ${plain(problem)}`),
  ];
  return [colors.bold(id), ...lines.map((line) => `  ${line}`), ""].join("\n");
}

/** `funfair audit`: exits with 0 when it finds no problem, and otherwise with 1. */
export async function audit(wanted: string | undefined, options: AuditOptions): Promise<void> {
  const audits: ExerciseAudit[] = [];
  for (const name of wanted === undefined ? builtIn.map(({ id }) => id) : [wanted]) {
    const { folder, exerciseIds, module, declared, ...assignment } = await findAssignment(name);
    for (const { exercise } of partsOf(assignment)) {
      const done = await auditExercise(
        { ...exercise, folder: exercise.folder ?? folder, exerciseIds, module, declared },
        {
          ...options,
          seed: options.seed ?? DEFAULT_SEED,
          jobs: availableParallelism(),
          progress: (what, count, total) => status(`${exercise.id}: ${count} of ${total} ${what}`),
        },
      );
      status("");
      audits.push(done);
      if (!options.json) console.log(show(done));
    }
  }
  const problems = audits.flatMap((each) => each.problems).length;
  const survives = audits.some(({ fates }) => fates.some(({ fate }) => fate === "survived"));
  const advice = survives ? `${ON_SURVIVORS}\n` : "";
  const verdict =
    problems === 0 ? "The audit passed." : `${advice}The audit failed. Problems: ${problems}.`;
  console.log(options.json ? JSON.stringify({ version: 1, exercises: audits }, null, 2) : verdict);
  process.exitCode = problems === 0 ? 0 : 1;
}

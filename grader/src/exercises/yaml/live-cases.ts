import {
  type CaseSource,
  type CheckSpec,
  caseReader,
  declaredExercise,
  outcomeIfSound,
  type RecordedCheck,
  ReferenceFault,
  recordCheck,
} from "@funfair/checks/declared";
import { cached } from "./cache";
import type { ExerciseFile } from "./read";
import { type BuiltReference, buildReference, type ReferenceSource } from "./references";

/** Cases that come from running the reference, which starts only for what has not been cached. */
export interface LiveCases extends Required<CaseSource> {
  /** With `count`, records that many cases rather than the check's own number. */
  recorded(
    check: CheckSpec,
    language: string,
    seed: number,
    count?: number,
  ): Promise<RecordedCheck>;
}

/** The cases of an exercise's file. A fault of the reference is a `UserError` at the check's line. */
export function liveCases(
  { spec, refuse }: Pick<ExerciseFile, "spec" | "refuse">,
  references: readonly ReferenceSource[],
): LiveCases {
  const built = new Map<ReferenceSource, Promise<BuiltReference>>();
  const recordings = new Map<string, Promise<RecordedCheck>>();
  // Several gradings may share these cases, and a reference runs one case at a time.
  let queue: Promise<unknown> = Promise.resolve();
  function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = queue.then(work);
    queue = done.catch(() => {});
    return done;
  }

  async function withReference<Result>(
    check: CheckSpec,
    language: string,
    purpose: unknown,
    work: (reference: BuiltReference) => Promise<Result>,
  ): Promise<Result> {
    const source = references.find((each) => each.language.id === language) ?? references[0];
    if (!source) {
      throw new ReferenceFault(
        "There is no reference to compare with.",
        "Put your solution in src, java/src or python/src beside this file.",
      );
    }
    const { rule, hint, points, ...judged } = check;
    return cached([judged, spec.entry, spec.given, source.files, purpose], () =>
      inTurn(async () => {
        const reference =
          built.get(source) ?? buildReference(declaredExercise(spec, cases), source);
        built.set(source, reference);
        return work(await reference);
      }),
    );
  }

  const cases: LiveCases = {
    recorded(check, language, seed, count) {
      const key = JSON.stringify([check.id, language, seed, count]);
      const recording =
        recordings.get(key) ??
        withReference(check, language, [seed, count], (it) =>
          recordCheck(check, it, { seed, count }),
        );
      recordings.set(key, recording);
      return recording.catch((error) => {
        if (!(error instanceof ReferenceFault)) throw error;
        const at = spec.checks.findIndex(({ id }) => id === check.id);
        throw refuse(
          ["checks", at],
          error.problem.replace(/^./, (it) => it.toLowerCase()),
          error.nextStep,
        );
      });
    },
    outcomeOf: (check, language, draw) =>
      withReference(check, language, { draw }, (reference) =>
        // A smaller case that the reference cannot do shows nothing about the student.
        outcomeIfSound(check, reference, caseReader(check)(draw)),
      ),
    release: () =>
      inTurn(async () => {
        const all = await Promise.allSettled(built.values());
        built.clear();
        for (const each of all) if (each.status === "fulfilled") await each.value.close();
      }),
  };
  return cases;
}

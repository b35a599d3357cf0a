import { LIMITS } from "@funfair/engine/budget";
import type { Assignment } from "@funfair/engine/exercise";
import type { Build, BuildOptions, Submission } from "@funfair/engine/language";
import { locate } from "@funfair/engine/prepare";
import { partsOf } from "@funfair/engine/score";
import type { WorkFile } from "../lesson";
import type { Play, Played } from "./jobs";

const OPTIONS: BuildOptions = {
  confinement: { name: "guard" },
  forbiddenImports: [],
  watchable: false,
};

/** Builds the program that the open file belongs to. A library is tried from the open file. */
export async function buildToPlay(
  assignment: Assignment,
  submission: Submission,
  open: string,
): Promise<Build> {
  const parts = partsOf(assignment);
  const located = await Promise.all(
    parts.map(({ exercise, prefix }) => locate(exercise, submission, { inSet: prefix !== "" })),
  );
  const found =
    located.find((each) => "source" in each && each.source.entry.path === open) ?? located[0];
  if (!found || "status" in found) return { problems: [{ message: found?.message ?? "" }] };
  const { language, source } = found;
  if (!parts[located.indexOf(found)]?.exercise.library) return language.build(source, OPTIONS);
  const files = await language.readSource(submission.files);
  const entry = files.find(({ path }) => path === open) ?? source.entry;
  return language.build({ ...source, files, entry }, OPTIONS);
}

/** Takes a person's run as far as it can go. `data` is what its working folder holds. */
export async function playOn(build: Build, data: readonly WorkFile[], play: Play): Promise<Played> {
  if ("problems" in build) {
    const [{ message: detail = "", place = undefined, hint = undefined } = {}] = build.problems;
    return { events: [], ending: { kind: "crashed", detail, place, hint }, written: [] };
  }
  const { seed, clock, args, lines, endOfInput, sleeps, shown } = play;
  const given = Object.fromEntries(data.map(({ path, text }) => [path, text]));
  const limits = { steps: LIMITS.patientSteps, output: LIMITS.output, drawCalls: Number.MAX_VALUE };
  const request = { dice: { seed }, clock, args, lines, endOfInput, files: given, limits };
  const { events, ending, files } = await build.runner.run(
    { ...request, stopAfter: { sleeps }, watch: false },
    undefined,
  );
  // A program that reads all of its input at once is given an end, though the person may type more.
  const early = endOfInput ? -1 : events.findIndex(({ kind }) => kind === "end-of-input");
  if (early >= 0) {
    return { events: events.slice(shown, early), ending: { kind: "waiting" }, written: [] };
  }
  const written = Object.entries(files ?? {})
    .filter(([path, text]) => given[path] !== text)
    .map(([path, text]) => ({ path, text }));
  return { events: events.slice(shown), ending, written };
}

import type { SourceText } from "@funfair/engine/source";
import { TOTALS, totalExercise } from "./end-of-input";
import { ENDLESS_LOOPS, type Fault, withFault } from "./endless-loops";
import { folderOf, medianTime, report, time } from "./measure";
import { check, referenceOf } from "./programs";

/** A `check` of a program with each fault put in, against one of the program as it is. */
function compare(
  title: string,
  exercise: string,
  files: readonly SourceText[],
  faults: Record<string, Fault>,
): void {
  const correct = medianTime(check(exercise, folderOf(`correct ${files[0]?.path}`, files)));
  for (const [kind, fault] of Object.entries(faults)) {
    const faulty = folderOf(`${title} ${kind}`, withFault(files, fault));
    const seconds = time({ ...check(exercise, faulty), exits: 1 });
    report(`An endless loop, ${kind}, ${title} / the correct program`, [seconds, correct], "s", 5);
  }
}

/** Each kind of endless loop, in each language. Guess never ends its input, so Total does that. */
export async function runaways(): Promise<void> {
  for (const [language, { file, fault }] of Object.entries(TOTALS)) {
    const { title, files } = await referenceOf("guess", language);
    compare(title, "guess", files, ENDLESS_LOOPS[language] ?? {});
    compare(title, totalExercise(file), [file], { "after the end of input": fault });
  }
}

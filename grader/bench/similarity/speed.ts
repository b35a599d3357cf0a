import { rmSync } from "node:fs";
import { join } from "node:path";
import { rollOf } from "../../src/class/roll";
import { openMarksFolder } from "../../src/class/store/marks-folder";
import { RECORD } from "../../src/class/store/outputs";
import { verdictsOf } from "../../src/class/verdicts";
import { groupsOf } from "../../src/similarity/groups";
import { SAVED_AS, similarityOf } from "../../src/similarity/of-class";

/** The seconds that it takes to compare a graded class anew, from its record to the saved result. */
export async function timeSimilarity(marks: string, exercise: string): Promise<number> {
  const folder = await openMarksFolder(marks, exercise);
  try {
    const { record } = folder;
    if (!record.settings) throw new Error(`${marks} holds no marks.`);
    const roll = rollOf(record, record.settings, undefined);
    const { judged } = verdictsOf(record, roll.students, record.settings);
    rmSync(join(marks, RECORD, SAVED_AS));
    const start = performance.now();
    const { pairs } = await similarityOf(folder, judged, groupsOf(roll, undefined));
    if (pairs.length === 0) throw new Error("A class made of copies had no similar pair.");
    return (performance.now() - start) / 1000;
  } finally {
    await folder.release();
  }
}

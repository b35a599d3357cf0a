import { readMarksFolder } from "../src/class/store/marks-folder";
import { openDesk } from "../src/desk/open";
import { median } from "./measure";

const SCORES = 30;

/** The median seconds from a score's key to the next page, while the folder's files are written. */
export async function secondsAScore(marks: string): Promise<number> {
  const { record } = readMarksFolder(marks);
  const check = Object.keys(record.settings?.points ?? {}).at(-1) ?? "";
  const confinement = (): never => {
    throw new Error("Scoring runs no program.");
  };
  const { address, close } = await openDesk(marks, { marker: { name: "Bench" }, confinement });
  const headers = { origin: new URL(address).origin };
  const seconds: number[] = [];
  try {
    for (const student of [...record.students.keys()].slice(0, SCORES)) {
      const source = record.lastGraded(student)?.work.source ?? "";
      const body = new URLSearchParams({ do: "score", student, source, check, score: "0" });
      const place = new URLSearchParams({ student, check });
      const start = performance.now();
      const response = await fetch(`${address}act?${place}`, { method: "POST", headers, body });
      const answer = await response.text();
      if (!response.ok) throw new Error(answer);
      seconds.push((performance.now() - start) / 1000);
    }
  } finally {
    await close();
  }
  return median(seconds);
}

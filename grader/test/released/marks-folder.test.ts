import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { course, saying } from "../class/course";

/**
 * A download, and the marks folder that the released grader wrote for it, under a rubric (4 points,
 * and 25% off for lateness) and a due time, after a marker had filled in `review.csv`.
 */
const RELEASED = unzipSync(readFileSync(join(import.meta.dirname, "marks-version-1.zip")));
const MARKS = { ash: 4, box: 0, elm: 3, fir: 3, oak: 1 };

test("a released folder opens whole, though its download is gone", async () => {
  const { grade, read, remove, write, cwd } = course({
    ...RELEASED,
    "late/Lab_ivy_attempt_2026-10-01-10-00-00_Greet.ts": saying("hello"),
  });
  const before = JSON.parse(read("marks/results.json"));
  remove("download");
  write("marks/review.csv", read("marks/review.csv").replace("open,4,,", "open,4,2,"));
  const { results, marks, judged, stdout } = await grade.from("late");

  expect([marks, judged]).toEqual([{ ...MARKS, box: 2, ivy: 4 }, ["hello"]]);
  const untouched = ({ id }) => !["box", "ivy"].includes(id);
  expect(results.students.filter(untouched)).toMatchObject(before.students.filter(untouched));
  expect(results).toMatchObject({ seed: 7, ungraded: before.ungraded });
  expect(read("marks/review.csv")).toMatch(/^zed,.*Who\?/m);
  expect(read("marks/feedback/ash.html")).toContain("println(&#34;hello &#60;b&#62;&#34;)");
  expect(readdirSync(join(cwd, "marks", "feedback"))).toHaveLength(7);
  expect(stdout).toContain("did not record the rubric's options (word)");
});

test("its download is graded again to the same marks, with no options and no review.csv", async () => {
  const { grade, remove } = course(RELEASED);
  remove("marks/review.csv");
  const { marks, judged, results } = await grade();
  expect([marks, judged.length]).toEqual([MARKS, 5]);
  expect(results.students[3].marked).toMatchObject([{ score: 3, comment: "Nearly" }]);
});

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { course } from "../class/course";

const program = (body) => `import { println } from "@funfair/basics";
export function main(): void {
${body}
  println("hello");
}`;
const SUMS = program(`  let total = 0; // <b>adds</b> up the squares
  for (let i = 3; i < 40; i += 2) { if (i % 7 === 1) total = total * 3 + i * i; else total -= i / 4; }
  while (total > 900) { total = Math.floor(total / 5) - 11; }`);
const RENAMED = SUMS.replaceAll("total", "sum").replace(/\/\/.*/, "");
const OTHER = program(`  const words = ["a", "b"].map((word) => word.toUpperCase()).join("-");`);

const rowsOf = (read) => parse(read("marks/similarity.csv"), { columns: true, bom: true });

test("a late batch is compared with the class and an earlier term, and only staff are told", async () => {
  const { grade, read, remove, cwd } = course({
    "download/ann/Greet.ts": SUMS,
    "download/bob/Greet.ts": OTHER,
    "late/=cy/Greet.ts": SUMS,
    "late/di/Greet.ts": program(""),
    "2025/old/Greet.ts": RENAMED,
    "2025/older/Greet.ts": RENAMED,
  });
  const before = await grade();
  const page = read("marks/feedback/ann.html");
  expect(rowsOf(read)).toEqual([]);

  expect((await grade("--earlier", "2025")).judged).toEqual([]);
  remove("2025");
  const after = await grade.from("late");
  expect(after.stdout).toContain("Compared with earlier work: 2025.");
  expect(after.stdout).toContain("=cy and ann. Identical files: Greet.ts.");
  const rows = rowsOf(read);
  expect(rows[0]).toMatchObject({
    student_a: "'=cy",
    student_b: "ann",
    similarity: "1.00",
    evidence: "Identical files: Greet.ts.",
  });
  expect(
    rows
      .slice(1)
      .map((row) => `${row.student_a} ${row.student_b}`)
      .sort(),
  ).toEqual(["'=cy 2025/old", "'=cy 2025/older", "ann 2025/old", "ann 2025/older"]);
  expect(read("marks/report.html")).toMatch(/data-passage="1">[^<]*for \(let i = 3/);
  expect(read("marks/report.html")).not.toContain("<b>adds");

  expect(after.marks).toEqual({ ...before.marks, "=cy": 10, di: 10 });
  expect(page).not.toBe("");
  expect(read("marks/feedback/ann.html")).toBe(page);
  const pages = readdirSync(join(cwd, "marks/feedback")).map((name) => `feedback/${name}`);
  const files = [...pages, "results.json", "grades.csv", "review.csv"];
  const returned = Object.values(unzipSync(readFileSync(join(cwd, "marks/feedback.zip"))));
  expect(returned).toHaveLength(4);
  for (const text of [
    ...files.map((name) => read(`marks/${name}`)),
    ...returned.map((bytes) => strFromU8(bytes)),
  ]) {
    expect(text).not.toMatch(/similar|identical|2025\/old/i);
  }

  await grade("--earlier", "none");
  expect(rowsOf(read)).toHaveLength(1);
});

test("an earlier term may be a marks folder, and a wrong one is refused", async () => {
  const { grade, read } = course({
    "download/ann/Greet.ts": SUMS,
    "download/bob/Greet.ts": OTHER,
    "2025/old/Greet.ts": RENAMED,
    "2025/older/Greet.ts": program(""),
  });
  await grade.from("2025", "--out", "last-year");
  await grade("--earlier", "last-year");
  expect(rowsOf(read)).toMatchObject([
    { student_a: "ann", student_b: "last-year/old", earlier_term: "last-year" },
  ]);
  const refused = await grade("--earlier", "marks");
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining("class's own work") });
});

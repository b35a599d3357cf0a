import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { markOf } from "../../src/class/mark";
import { sourceHash } from "../../src/class/review/owner";
import { settle } from "../../src/class/review/settle";
import { readReviewSheet, reviewRow, reviewText } from "../../src/class/review/sheet";
import { scratch } from "../support/cli";

const CHECKS = ["intro", "answers", "comments"];

function student(id, { text = "", points = 3, name = "Zoë" } = {}) {
  const check = { rule: "Rule.", message: "Unreadable." };
  const checks = [
    { ...check, id: "intro", status: "pass", score: 1, maxScore: 1 },
    { ...check, id: "answers", status: "review", score: 0, maxScore: points },
  ];
  const source = sourceHash(id, { files: [{ name: "Guess", text }] });
  return { id, name, late: false, source, notes: [], result: { checks } };
}

function apply(rows, students) {
  const settled = settle(rows, students, CHECKS);
  const marks = students.map((each) => markOf(each, settled.entries.get(each.id), 0));
  return { ...settled, marks: marks.map((m) => (m.openReviews.length > 0 ? "open" : m.mark)) };
}

function scored(students, score) {
  return apply([], students).rows.map((row) => ({ ...row, score }));
}

function textOf(rows, delimiter = ",") {
  return reviewText({ rows, moreHeadings: [], delimiter });
}

function reread(content) {
  return readReviewSheet(join(scratch({ "review.csv": content }), "review.csv"));
}

test("a score that a decimal comma split in two is not taken for a whole one", async () => {
  const { rows } = await reread("student,check,score,comment\n7,answers,1,5,Nearly");
  const settled = apply(rows, [student("7")]);
  expect(settled.marks).toEqual(["open"]);
  expect(settled.notUsed[0].status).toMatch(/^invalid: .*write 1\.5/);
});

describe("scores survive a spreadsheet", () => {
  const ids = ["00417", "417", "123456789012345678", "123456789012345699", "1-2", "李明"];
  const students = ids.map((id) => student(id));
  const rows = scored(students, "").map((row, at) => ({ ...row, score: String(at / 2) }));
  const [text, semicolons] = [textOf(rows), textOf(rows, ";")].map((t) => t.replace("\ufeff", ""));
  const backwards = (line) => line.split(",").reverse().join(",");
  const [header, ...lines] = text.trimEnd().split("\n");

  test.each([
    ["drops leading zeros", text.replace("00417", "417")],
    ["rounds long ids", text.replace(/\d{18}/g, "1.23457E+17")],
    ["zeroes their last digits", text.replace(/\d{18}/g, "123456789012345000")],
    ["makes a date of an id", text.replace("\n1-2,", "\n02-Jan,")],
    ["uses semicolons and decimal commas", semicolons.replace(/(\d)\.5/g, "$1,5")],
    ["saves UTF-16 with tabs", Buffer.from(`\ufeff${text.replaceAll(",", "\t")}`, "utf16le")],
    ["saves Windows-1252", Buffer.from(text.replace("李明", "??"), "latin1")],
    ["reorders rows and columns", [header, ...lines.toReversed()].map(backwards).join("\r\n")],
  ])("that %s", async (_, saved) => {
    const settled = apply((await reread(saved)).rows, students);
    expect(settled.marks).toEqual([1, 1.5, 2, 2.5, 3, 3.5]);
    expect(settled.rows.map((row) => row.student)).toEqual(ids);
  });
});

test("names and comments stay text, and come back as they were", async () => {
  const rows = scored([student("@ash", { name: "=cmd|' /C calc'!A0" })], "1");
  rows[0].comment = '-1 for "this",\nand that';
  expect(textOf(rows)).toMatch(/^'@ash,'=cmd.*,"'-1 for/m);
  expect((await reread(textOf(rows))).rows).toEqual(rows);
});

test("a marker's own column is kept", async () => {
  const sheet = await reread("Marker,Student,Check,Score\nAB,ash,intro,0");
  const text = reviewText({ ...sheet, rows: apply(sheet.rows, [student("ash")]).rows });
  expect(text).toMatch(/,Marker\nash,Zoë,intro,overrides pass,1,0,.*,AB\n/);
});

describe("a marker's entry", () => {
  const ash = student("ash");
  const [row] = scored([ash], "2");

  test("overrides any check, even as a copy of another check's row", () => {
    expect(apply([row, { ...row, check: "intro", score: "0.5" }], [ash]).marks).toEqual([2.5]);
  });

  test("is kept but not used once the source changes, and counts again if it changes back", () => {
    const changed = apply([row], [student("ash", { text: "new" })]);
    expect(changed.marks).toEqual(["open"]);
    expect(changed.rows).toMatchObject([
      { score: "2", status: expect.stringMatching(/^stale/) },
      { score: "", status: "open" },
    ]);
    expect(apply(changed.rows, [ash]).marks).toEqual([3]);
  });

  test("keeps its share when the rubric changes the points", () => {
    const worthMore = [student("ash", { points: 6 })];
    const once = apply([row], worthMore);
    expect([once.marks, apply(once.rows, worthMore).marks]).toEqual([[5], [5]]);
  });

  test.each([
    [{ score: "4" }, /not a score from 0 to 3/],
    [{ score: "-1" }, /not a score/],
    [{ score: "good" }, /not a score/],
    [{ check: "anwsers" }, /the nearest is answers/],
  ])("that is invalid is kept, and holds the mark back: %j", (cells, why) => {
    const settled = apply([{ ...row, ...cells }], [ash]);
    expect(settled.rows[0]).toMatchObject({ ...cells, status: expect.stringMatching(why) });
    expect([settled.marks, [...settled.doubtful]]).toEqual([["open"], ["ash"]]);
  });

  test("is not used while another disagrees with it", () => {
    const settled = apply([row, { ...row, score: "3" }], [ash]);
    expect([settled.marks, settled.notUsed.length]).toEqual([["open"], 2]);
  });

  test("is never given to the student whose row it was copied from", () => {
    const copies = ["elm", "eml"].map((id) => ({ ...row, student: id }));
    const settled = apply(copies, [ash, student("elm")]);
    expect([settled.marks, settled.notUsed.length]).toEqual([["open", "open"], 2]);
  });

  test("outlives its student's absence and its check's being off", () => {
    const off = reviewRow({ student: "ash", check: "comments", score: "1" });
    expect(apply(apply([row], []).rows, [ash]).marks).toEqual([3]);
    expect(apply([off], [ash]).rows[0]).toMatchObject({ check: "comments", score: "1" });
  });
});

test("a file without its headings stops the command, rather than being written over", async () => {
  await expect(reread("ash,answers,2")).rejects.toThrow(/Put the headings back/);
});

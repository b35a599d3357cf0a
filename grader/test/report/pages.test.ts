import { copyFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { feedbackNames } from "../../src/report/feedback-names";
import { gridPicture } from "../../src/report/parts/grid-picture";
import { pathsPicture } from "../../src/report/parts/paths-picture";
import { averages, tallyChecks, typicalFailure } from "../../src/report/statistics";
import { scratch } from "../support/cli";
import { check, classOf, failed, student, written } from "./invented-class";

describe("feedback pages", () => {
  it("hold their student's work alone, without the seed or the instructor's notes", async () => {
    const read = await written(
      scratch(),
      classOf([
        student("11", "Ada Quill", [failed("stats", "Ada's mistake.")], { notes: ["For staff."] }),
        student("22", "Bo Reed", [failed("stats", "Bo's mistake.")]),
      ]),
    );
    const page = read("feedback/ada-quill-11.html");
    expect(page).toContain("SourceOf11");
    expect(page).toContain("Ada&#39;s mistake.");
    expect(page).not.toMatch(/Bo Reed|Bo&#39;s|SourceOf22|987654321|For staff|report\.html/);
  });

  it("show an open review as pending, and a marker's word in place of a verdict it overturned", async () => {
    const overturned = { ...failed("stats", "The totals are wrong."), status: "pass", score: 5 };
    const marked = [{ check: "stats", was: "fail", score: 5, comment: "Fine by me." }];
    const checks = [overturned, check("intro", { status: "review" })];
    const read = await written(scratch(), classOf([student("1", "Ada", checks, { marked })]));
    const page = read("feedback/ada-1.html");
    expect(page).toContain("pending / 5");
    expect(page).toContain("This mark is not final");
    expect(page).toContain("Fine by me.");
    expect(page).not.toContain("The totals are wrong.");
  });

  it("are removed when stale, unlike the instructor's own files beside them", async () => {
    const folder = scratch();
    const [ada, bo] = [student("1", "Ada", [check("a")]), student("2", "Bo", [check("a")])];
    await written(folder, classOf([ada, bo]));
    writeFileSync(join(folder, "feedback", "mine.html"), "<p>Mine</p>");
    copyFileSync(join(folder, "feedback", "ada-1.html"), join(folder, "feedback", "sent.html"));
    writeFileSync(join(folder, "feedback", "bo-2.html"), "<p>Well done</p>", { flag: "a" });
    const read = await written(folder, classOf([bo]));
    const left = ["bo-2.html", "bo-2.yours-1.html", "mine.html", "sent.html"];
    expect(readdirSync(join(folder, "feedback")).sort()).toEqual(left);
    expect(read("feedback/bo-2.yours-1.html")).toContain("Well done");
    expect(read("report.html")).toContain("bo-2.yours-1.html");
  });

  it("have names that are portable and unique, in whatever order the class comes", () => {
    const awkward = [
      "",
      "CON",
      "con",
      "../x",
      "a b",
      "A-B",
      "José",
      "jose",
      "李明",
      "x".repeat(300),
    ];
    const text = fc.oneof(fc.constantFrom(...awkward), fc.string({ unit: "grapheme" }));
    const person = fc.record({ id: text, name: text });
    const property = fc.property(fc.uniqueArray(person, { selector: (p) => p.id }), (people) => {
      const names = feedbackNames(people);
      expect(new Set(names.values()).size).toBe(people.length);
      expect(feedbackNames(people.toReversed())).toEqual(names);
      for (const name of names.values()) expect(name).toMatch(/^(?!con\.|-)[a-z\d_-]{1,99}\.html$/);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("the report", () => {
  it("ranks checks by failures, and picks the shortest failure of the commonest kind", () => {
    const tallies = tallyChecks([
      student("1", "A", [check("rare"), failed("common", "It crashed.", ["x"])]),
      student("2", "B", [check("rare"), failed("common", "It said 3.", ["x", "y", "z"])]),
      student("3", "C", [failed("rare", "No."), failed("common", "It said 41.", ["x", "y"])]),
    ]);
    expect(tallies.map(({ id }) => id)).toEqual(["common", "rare"]);
    expect(typicalFailure(tallies[0].failures)).toMatchObject({ student: { id: "3" }, alike: 2 });
  });

  it("averages an odd, an even and no number of marks", () => {
    expect(averages([10, 2, 3])).toEqual({ mean: 5, median: 3 });
    expect(averages([10, 2, 3, 1])).toEqual({ mean: 4, median: 2.5 });
    expect(averages([])).toBeUndefined();
  });

  it("puts each mark in its band, with full marks apart", async () => {
    const marks = [0, 0.5, 1.5, 4.99, 5];
    const students = marks.map((mark) => student(`${mark}`, "A", [check("a")], { mark }));
    const page = (await written(scratch(), classOf(students)))("report.html");
    const filled = [...page.matchAll(/<title>([^<]*): 1 student</g)].map(([, band]) => band);
    const starts = filled.map((band) => band.split(" ")[0]);
    expect(starts).toEqual(["0%", "10%", "30%", "90%", "Full"]);
  });

  it("calls the marks final only when no row of review.csv must be mended", async () => {
    const pages = (rowToMend) =>
      written(scratch(), classOf([student("1", "A", [check("a")], { rowToMend })]));
    const [final, waiting] = [await pages(false), await pages(true)];
    expect(final("report.html")).toContain("Every mark is final");
    expect(final("feedback/a-1.html")).not.toContain("not final");
    expect(waiting("report.html")).toMatch(/Before you upload.*Waiting for a marker.*a-1.html/);
    expect(waiting("feedback/a-1.html")).toContain("This mark is not final");
  });

  it("says why entries were not graded, even when none was", async () => {
    const ungraded = [
      { id: "7", name: "Ada", late: false, kind: "fault", reason: "The disk is full." },
      { id: "", name: "notes.txt", late: false, kind: "stray", reason: "It names no one." },
    ];
    const read = await written(scratch(), classOf([], ungraded));
    expect(read("report.html")).toMatch(/The disk is full.*It names no one/);
    expect(read("report.html")).not.toContain("NaN");
    expect(read("feedback/ada-7.html")).toContain("This is not a zero");
  });

  it("stays small when every student's long source is in the review queue", async () => {
    const open = [check("a", { status: "review" })];
    const students = Array.from({ length: 120 }, (_, id) => student(`${id}`, "A", open));
    const folder = scratch();
    const read = await written(folder, classOf(students), () => `${"x".repeat(999)}\n`.repeat(200));
    expect(statSync(join(folder, "report.html")).size).toBeLessThan(7_000_000);
    expect(read("report.html")).toContain('on the page of <a href="feedback/a-119.html">');
  });

  it("folds the empty rows between a flea's two squares, alike in both grids", () => {
    const only = (row) => Array.from({ length: 30 }, (_, at) => [Number(at === row)]);
    const grids = [0, 29].map((row) => ({ title: "", cells: only(row), left: 7 }));
    const { markup } = gridPicture({ kind: "grid", grids });
    const labels = [...markup.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);
    expect(labels.join(" ")).toBe("7 0 1 ⋮ 28 29 1 7 0 1 ⋮ 28 29 1");
    expect(markup).toContain('aria-label="1 at row 29, column 7"');
  });

  it("draws only colours and finite numbers, whatever a program drew", () => {
    const points = [
      [1, 2],
      [Number.NaN, 3],
      [1e300, -1e300],
    ];
    const paths = ["url(#x)", "#12ab3400"].map((color) => ({ color, size: Number.NaN, points }));
    const { markup } = pathsPicture({ kind: "paths", width: -4, height: Infinity, paths });
    expect(markup).not.toMatch(/url|NaN|Infinity|e\+/);
    expect(markup).toContain('stroke="#12ab34"');
  });
});

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { findProgram } from "@funfair/support/find-program";
import { describe, expect, test } from "vitest";
import { execute, scratch } from "../support/cli";
import { needing } from "../support/needs";
import { classWith, marksFolder, textOf } from "./marks";

const SHORT = "student,check,score,comment\n";

describe("scores survive a spreadsheet", () => {
  const ids = ["00417", "417", "123456789012345678", "123456789012345699", "1-2", "李明"];
  const lines = (text) => text.trimEnd().split("\n");
  const backwards = (line) => line.split(",").reverse().join(",");

  test.each([
    ["drops leading zeros", (text) => text.replace("00417", "417")],
    ["rounds long ids", (text) => text.replace(/^\d{18}/gm, "1.23457E+17")],
    ["zeroes their last digits", (text) => text.replace(/^\d{18}/gm, "123456789012345000")],
    ["makes a date of an id", (text) => text.replace("\n1-2,", "\n02-Jan,")],
    ["uses decimal commas", (text) => text.replace(/(?<!"\d),/g, ";").replace(/(\d)\.5/g, "$1,5")],
    ["saves UTF-16", (text) => Buffer.from(`\ufeff${text.replaceAll(",", "\t")}`, "utf16le")],
    ["saves Windows-1252", (text) => Buffer.from(text.replaceAll("李明", "??"), "latin1")],
    ["reorders columns", (text) => lines(text).map(backwards).join("\r\n")],
    ["sorts the headings in among the rows", (text) => lines(text).sort().join("\n")],
    ["sorts the headings last", (text) => lines(text).reverse().join("\n")],
    ["has a title", (text) => `Lab 3,2026\n\n${text}`],
  ])("that %s", async (_, resaved) => {
    const { open, save, text, rows } = await classWith(...ids);
    const scored = open.map((row) => ({ ...row, score: ids.indexOf(row.student) / 2 }));
    const marks = Object.fromEntries(ids.map((id, at) => [id, 1 + at / 2]));
    const first = await save(resaved(textOf(scored).replace("\ufeff", "")));
    expect([first.marks, first.concerns]).toEqual([marks, []]);
    await save(rows().map((row) => ({ ...row, comment: "Ask 李明" })));
    const settled = rows();
    expect((await save(resaved(text()))).marks).toEqual(marks);
    expect(rows().map(({ comment, version }) => [comment, version])).toEqual(
      settled.map(({ version }) => ["Ask 李明", version]),
    );
  });
});

needing("LibreOffice", findProgram("soffice"))("real LibreOffice", () => {
  test("keeps every decision through a round trip, whether read before it or not", async () => {
    const said = [
      ["00417", "2/3", '-1 for "this",\nand that'],
      ["123456789012345678", "50%", "=1+1"],
      ["1-2", "0.5", "007"],
      ["李明", "pass", "Très bien; 好"],
      ["1e5", "1,5", ""],
    ];
    const { open, save, rows, path, run } = await classWith(...said.map(([id]) => id));
    const scored = open.map((row) => {
      const [, score, comment] = said.find(([id]) => id === row.student);
      return { ...row, score, comment, marker: "AB" };
    });
    const unread = marksFolder();
    cpSync(path, unread.path, { recursive: true });
    const before = await save(scored);
    expect(Object.values(before.marks).sort()).toEqual([1.5, 2.5, 2.5, 3, 4]);
    const written = rows();

    const work = scratch({ "review.csv": readFileSync(join(path, "review.csv")) });
    const profile = `-env:UserInstallation=${pathToFileURL(join(work, "profile"))}`;
    // Commas and UTF-8, with "detect special numbers" on. It is saved with semicolons.
    const filters = [
      "--infilter=CSV:44,34,76,1,,1033,false,true",
      "--convert-to",
      "csv:Text - txt - csv (StarCalc):59,34,76",
    ];
    await execute("soffice", [profile, "--headless", ...filters, "--outdir", "out", "review.csv"], {
      cwd: work,
    });
    const resaved = readFileSync(join(work, "out", "review.csv"), "utf8");
    expect(resaved).toMatch(/^417;/m);

    writeFileSync(join(path, "review.csv"), resaved);
    expect((await run()).results).toEqual(before.results);
    expect(rows()).toEqual(written);
    expect((await unread.save(resaved)).marks).toEqual(before.marks);
  });
});

describe("a decision", () => {
  test("outlives a deleted file, row or column, and is withdrawn by emptying its score", async () => {
    const { open, save, rows } = await classWith("ash", "elm");
    await save([{ ...open[0], score: 2, comment: "Good", marker: "AB" }, open[1]]);
    const settled = rows();
    const { comment, source, marker, ...fewer } = settled[0];
    for (const content of [undefined, [settled[1]], [fewer], SHORT]) {
      expect((await save(content)).marks).toEqual({ ash: 3, elm: "held" });
      expect(rows()).toEqual(settled);
    }
    expect((await save([{ ...settled[0], score: "" }])).marks.ash).toBe("held");
    expect((await save(settled)).marks.ash).toBe("held");
    expect((await save([{ ...rows()[0], score: 2 }])).marks.ash).toBe(3);
  });

  test("outlives a second marker's copy, and a disagreement waits for both", async () => {
    const { open, save, rows } = await classWith("ash", "elm");
    await save([{ ...open[0], score: 2 }, open[1]]);
    expect((await save([open[0], { ...open[1], score: 1 }])).marks).toEqual({ ash: 3, elm: 2 });
    const disputed = await save([{ ...open[0], score: 0 }, open[1]]);
    expect(disputed.marks).toEqual({ ash: "held", elm: 2 });
    expect(disputed.said).toContain("a different score");
    expect((await save([{ ...rows()[0], score: "" }])).marks).toEqual({ ash: 1, elm: 2 });
  });

  test("is changed by editing its row, and an older copy does not change it back", async () => {
    const { open, save, rows } = await classWith("ash");
    await save([{ ...open[0], score: 2 }]);
    const [older] = rows();
    expect((await save([{ ...older, score: 3 }])).marks.ash).toBe(4);
    expect((await save([older])).marks.ash).toBe(4);
    expect(await save([{ ...older, score: "" }])).toMatchObject({
      marks: { ash: 4 },
      said: expect.stringContaining("older copy"),
    });
  });

  test("made in either of two copies of the folder stands when their files are put together", async () => {
    const one = await classWith("ash", "elm");
    const other = marksFolder();
    cpSync(one.path, other.path, { recursive: true });
    await one.save([{ ...one.open[0], score: 2 }]);
    await other.save([{ ...one.open[1], score: 1 }], { ids: ["fir"] });
    cpSync(join(other.path, ".funfair"), join(one.path, ".funfair"), { recursive: true });
    expect((await one.run()).marks).toEqual({ ash: 3, elm: 2, fir: "held" });
  });

  test("overrides any check, even as a copy of another check's row", async () => {
    const { open, save, rows } = await classWith("ash");
    await save([{ ...open[0], score: 2 }]);
    expect((await save([{ ...rows()[0], check: "intro", score: 0.5 }])).marks.ash).toBe(2.5);
  });

  test("is not touched by a copy of its row, nor by an open row without its version", async () => {
    const { open, save, rows } = await classWith("101");
    await save([{ ...open[0], score: 2 }]);
    const [settled] = rows();
    const copies = [
      { check: "intro", score: "" },
      { student: "Ada Q", score: 0 },
    ];
    expect(
      (await save([settled, ...copies.map((cells) => ({ ...settled, ...cells }))])).marks[101],
    ).toBe(3);
    const { version, source, ...cutDown } = open[0];
    expect((await save([cutDown])).marks[101]).toBe(3);
  });

  test("is kept but not used once the source changes, and counts again if it changes back", async () => {
    const { open, save, run, rows } = await classWith("ash");
    const changed = await save([{ ...open[0], score: 2 }], { ids: ["ash"], text: "new" });
    expect(changed).toMatchObject({
      marks: { ash: "held" },
      said: expect.stringContaining("stale"),
    });
    expect(rows()).toMatchObject([{ score: "2" }, { score: "", status: "open" }]);
    expect((await run({ ids: ["ash"] })).marks.ash).toBe(3);
  });

  test("that was added by hand belongs to the work that the marker saw", async () => {
    const { open, save, rows } = await classWith("ash", "elm");
    const added = (student) => ({ student, check: "answers", score: 2 });
    const newWork = { ids: ["ash", "elm"], text: "new" };
    expect((await save([added("ash")], newWork)).marks.ash).toBe("held");
    const fromOlderCopy = await save([open[0], added("ash"), added("elm")]);
    expect(fromOlderCopy.marks).toEqual({ ash: "held", elm: "held" });
    const confirmed = await save(rows().map((row) => ({ ...row, source: "" })));
    expect(confirmed.marks).toEqual({ ash: 3, elm: 3 });
  });

  test("keeps its share when the rubric changes the points, and outlives its check's being off", async () => {
    const { open, save, run } = await classWith("ash");
    expect((await save([{ ...open[0], score: 2 }], { points: { answers: 6 } })).marks.ash).toBe(5);
    expect((await run({ points: { answers: "off" } })).marks.ash).toBe(1);
    expect((await run({ points: { answers: 6 } })).marks.ash).toBe(5);
  });

  test.each([
    [{ score: "4" }, /not a score from 0 to 3/],
    [{ score: "-1" }, /not a score/],
    [{ score: "good" }, /not a score/],
    [{ score: "02/03/26" }, /made a date of it/],
    [{ score: "1", comment: "5" }, /write 1\.5/],
    [{ score: "1", comment: "#NAME?" }, /formula/],
    [{ score: "1", check: "anwsers" }, /the nearest is answers/],
    [{ points: "2" }, /"2" is under points/],
  ])(
    "that is mistyped is kept, and holds the mark back until it is mended: %j",
    async (cells, why) => {
      const { open, save, run, rows } = await classWith("ash");
      await save([{ ...open[0], ...cells }]);
      expect((await run()).marks.ash).toBe("held");
      expect(rows()[0]).toMatchObject({ ...cells, status: expect.stringMatching(why) });
      const mended = await save([{ ...rows()[0], check: "answers", score: 2, comment: "" }]);
      expect([mended.marks.ash, mended.concerns]).toEqual([3, []]);
    },
  );

  test.each(["status", "question"])("typed under %s is kept", async (column) => {
    const { open, save, rows } = await classWith("ash");
    expect((await save([{ ...open[0], [column]: "2, nearly" }])).marks.ash).toBe("held");
    expect(rows()[0][`typed under ${column}`]).toBe("2, nearly");
  });

  test("is never given to the student whose row it was copied from", async () => {
    const { open, save, rows } = await classWith("ash", "elm");
    const copies = ["elm", "eml"].map((student) => ({ ...open[0], student, score: 2 }));
    expect((await save(copies)).marks).toEqual({ ash: "held", elm: "held" });
    expect(rows().filter(({ score }) => score)).toHaveLength(2);
  });

  test("for a mistyped id is named, and counts once the id is mended", async () => {
    const { save, rows } = await classWith("ash");
    expect((await save(`${SHORT}ahs,answers,2,`)).said).toContain("ahs, answers: unused");
    const mended = await save(rows().map((row) => ({ ...row, student: "ash" })));
    expect([mended.marks.ash, mended.concerns]).toEqual([3, []]);
  });
});

test.each([
  ["at the end of the file", (text) => `${text}ash,answers,2,Nearly, but no.`],
  ["with its headings", (text) => `${text}${SHORT}ash,answers,2,"Nearly, but no."`],
  ["into one cell", (text) => `${text}"ash,answers,2,Nearly, but no."`],
  ["among semicolons", (text) => `${text.replaceAll(",", ";")}ash,answers,2,Nearly, but no.`],
  ["as the whole file", () => `${SHORT}ash,answers,2,"Nearly, but no."`],
])("the manual's short row works when pasted %s", async (_, pasted) => {
  const { save, text, rows } = await classWith("ash");
  expect((await save(pasted(text()))).marks.ash).toBe(3);
  expect(rows()).toMatchObject([{ comment: "Nearly, but no.", status: "settled" }]);
});

test("a short row that is typed afresh mends a mistyped one, or withdraws a score", async () => {
  const { save } = await classWith("ash");
  await save(`${SHORT}ash,anwsers,2,`);
  expect((await save(`${SHORT}ash,answers,2,`)).marks.ash).toBe(3);
  expect((await save(`${SHORT}ash,answers,,`)).marks.ash).toBe("held");
});

test("names and comments stay text, and come back as they were", async () => {
  const { run, save, rows, text } = marksFolder();
  await run({ ids: ["@ash"], name: "=cmd|' /C calc'!A0" });
  const comment = '-1 for "this",\nand that';
  const { results } = await save([{ ...rows()[0], score: 1, comment }]);
  expect(text()).toMatch(/^'@ash,'=cmd.*,"'-1 for/m);
  expect(results.students[0].marked).toMatchObject([{ comment }]);
});

test("a file without its headings stops the command, rather than being written over", async () => {
  const { save, text } = await classWith("ash");
  await expect(save("ash,answers,2")).rejects.toThrow(/Put the headings back/);
  expect(text()).toBe("ash,answers,2");
});

test("a notice about a student stays in the report after a later batch", async () => {
  const { run, path } = marksFolder();
  await run({
    ids: ["ash"],
    notices: [{ about: "ash", problem: "Two fit.", nextStep: "Choose." }],
  });
  await run({ ids: ["elm"] });
  expect(readFileSync(join(path, "report.html"), "utf8")).toMatch(
    /Before you upload.*\(ash\): Two fit\..*Choose\./,
  );
});

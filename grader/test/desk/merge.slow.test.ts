import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { mergeMarks } from "../../src/grading/merge";
import { course, saying } from "../class/course";
import { textOf } from "../class/marks";
import { funfair, scratch } from "../support/cli";
import { classFolder, copyOf, sitAt } from "./at-desk";

test("copies merge whole, and a disagreement waits until a marker chooses", async () => {
  const folder = await classFolder(["1", "2", "3", "4"]);
  const copy = copyOf(folder);
  const [ada, bo] = [sitAt(folder), sitAt(copy, "Bo")];
  await ada.score("1", "1", { also: ["2"] });
  await bo.score("1", "1");
  await bo.score("2", "2");
  await bo.score("3", "3");
  for (const marker of [ada, bo]) await marker.comment("1", "Name it", { deduction: 1, line: 1 });
  // Bo also types a score into the copy's sheet, and runs nothing.
  const typed = copy.rows().map((row) => (row.student === "4" ? { ...row, score: "0" } : row));
  writeFileSync(join(copy.path, "review.csv"), textOf(typed));
  const journal = () => readdirSync(join(copy.path, ".funfair", "journal"));
  const before = journal();

  const { held } = await mergeMarks(folder.path, [copy.path]);
  expect([...held]).toEqual([["2", "has two different scores for answers"]]);
  expect(sitAt(folder).marks()).toEqual({ 1: 1, 2: "held", 3: 4, 4: 1 });
  expect(journal()).toEqual(before);
  await sitAt(folder).score("2", "2");
  expect(await mergeMarks(folder.path, [copy.path])).toMatchObject({ changes: 0 });
  expect((await folder.run()).marks).toEqual({ 1: 1, 2: 3, 3: 4, 4: 1 });
});

test("a comment that two markers typed alike is one comment after the merge", async () => {
  const folder = await classFolder(["1", "2"]);
  await sitAt(folder).score("1", "3", { also: "2" });
  const copy = copyOf(folder);
  await sitAt(folder).comment("1", "Name it", { deduction: 1 });
  await sitAt(copy, "Bo").comment("2", "Name it", { deduction: 1 });
  await mergeMarks(folder.path, [copy.path]);
  await sitAt(folder).reword("Name it", 2);
  expect(sitAt(folder).marks()).toEqual({ 1: 2, 2: 2 });
});

test("a comment that two markers changed differently holds its students' marks", async () => {
  const folder = await classFolder(["1", "2"]);
  await sitAt(folder).score("1", "3", { also: "2" });
  await sitAt(folder).comment("1", "Name it", { deduction: 1 });
  const copy = copyOf(folder);
  await sitAt(folder).reword("Name it", 2);
  await sitAt(copy, "Bo").reword("Name it", 3);
  await mergeMarks(folder.path, [copy.path]);
  expect(sitAt(folder).marks()).toEqual({ 1: "held", 2: 4 });
  await sitAt(folder).reword("Name it", 3);
  expect((await folder.run()).marks).toEqual({ 1: 1, 2: 4 });
});

test("the later settings count, and folders that do not belong together are refused", async () => {
  const folder = await classFolder(["1"]);
  const [copy, reseeded] = [copyOf(folder), copyOf(folder)];
  await copy.run({ points: { intro: 2 } });
  const merge = (other) => mergeMarks(copyOf(folder).path, [other.path]);
  expect((await merge(copy)).results.maxScore).toBe(5);
  await folder.run({ points: { intro: 3 } });
  await expect(merge(copy)).rejects.toThrow(/each given a different rubric/);
  const state = join(reseeded.path, ".funfair", "state.json");
  writeFileSync(state, readFileSync(state, "utf8").replace('"seed":1', '"seed":2'));
  await expect(merge(reseeded)).rejects.toThrow(/different seeds/);
  await expect(merge({ path: scratch() })).rejects.toThrow(/is not a marks folder/);
});

test("three shards, merged, give the marks of one machine", async () => {
  const says = ["hello", "bye", "hi?", "hello there", "no", "hello you", "yo"];
  const { cwd, args, read, grade } = course({
    ...Object.fromEntries(says.map((text, at) => [`download/s${at}/Greet.ts`, saying(text)])),
    "export.csv": `Last Name,First Name,Username,Greet [Total Pts: 5 Score] |1\n${says.map((_, at) => `L${at},F,s${at},`).join("\n")}`,
  });
  const options = ["--seed", "7", "--gradebook", "export.csv"];
  const run = (...words) => funfair(words, { cwd });
  expect((await run(...args, "--shard", "1/3")).stderr).toContain("--shard needs --seed");
  const shards = ["shard-1", "elsewhere/shard-2", "shard-3"];
  await Promise.all(
    shards.map((out, at) => run(...args.with(4, out), ...options, "--shard", `${at + 1}/3`)),
  );
  expect(read("log").trim().split("\n").sort()).toEqual(says.toSorted());

  expect((await run("merge", "merged", ...shards.slice(1))).stdout).toContain("in other shards");
  expect((await run("merge", "merged", shards[0])).stdout).not.toContain("in other shards");
  expect(Object.keys((await grade(...options)).marks)).toHaveLength(says.length);
  for (const file of [
    "results.json",
    "grades.csv",
    "gradebook.csv",
    "review.csv",
    "similarity.csv",
    "feedback/s1.html",
  ]) {
    expect(read(`merged/${file}`) || "missing").toBe(read(`marks/${file}`));
  }
});

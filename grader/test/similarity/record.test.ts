import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readDownload } from "../../src/class/download/read";
import { groupsOf } from "../../src/similarity/groups";
import { classWith } from "../class/marks";
import { openGradebook, programs } from "../class/paper-class";
import { scratch } from "../support/cli";

test("a marker's decision uses the saved comparison, and a newcomer or a new version does not", async () => {
  const folder = await classWith("1", "2");
  const path = join(folder.path, ".funfair", "similarity.json");
  const plant = (more = {}) =>
    writeFileSync(
      path,
      JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), usual: 0.5, ...more }),
    );
  plant();
  const decided = await folder.save([{ ...folder.open[0], score: "2" }]);
  expect([decided.marks["1"], decided.similarity.usual]).toEqual([3, 0.5]);
  expect((await folder.run({ ids: ["3"] })).similarity.usual).toBeUndefined();
  plant({ version: 0 });
  expect((await folder.run()).similarity.usual).toBeUndefined();
  writeFileSync(path, "{");
  expect((await folder.run()).similarity.pairs).toEqual([]);
});

test("a fault in the comparison is reported, and the marks are still written", async () => {
  const folder = await classWith("1", "2");
  const saved = join(folder.path, ".funfair", "similarity.json");
  rmSync(saved);
  mkdirSync(join(saved, "in the way"), { recursive: true });
  const { concerns, results } = await folder.run({ ids: ["3"] });
  expect(results.students).toHaveLength(3);
  expect(JSON.stringify(concerns)).toContain("could not be compared");
  expect(readFileSync(join(folder.path, "report.html"), "utf8")).not.toMatch(/No two/);
});

/** The ids of a download's students, by each tie that several of them have. */
async function groupsIn(files, gradebook) {
  const { system, handIns, close } = await readDownload(scratch(files), { entryNames: ["Guess"] });
  close();
  const students = handIns.map((handIn) => ({ handIn, attempt: { download: "dl" } }));
  const groups = groupsOf({ system, students }, gradebook && (await openGradebook(gradebook)));
  return [...new Set([...groups.values()].flat())]
    .map((tie) => [...groups.keys()].filter((id) => groups.get(id).includes(tie)))
    .filter((ids) => ids.length > 1);
}

test("the submitters of one Gradescope submission are a group", async () => {
  const person = (id) => `  - :name: Student ${id}\n    :sid: "${id}"\n`;
  const files = {
    ...programs("submission_1/Guess.ts", "submission_2/Guess.ts"),
    "submission_metadata.yml": `submission_1:\n  :submitters:\n${person(7)}${person(8)}submission_2:\n  :submitters:\n${person(9)}`,
  };
  expect(await groupsIn(files)).toEqual([["7", "8"]]);
});

test("Moodle's copies for a group's members are a group, but a shared lab section is not", async () => {
  const folders = ["Red-Al Ash_1", "Red-Bo Bay_2", "Cy Cox_3", "Di Day_4"];
  const files = programs(...folders.map((name) => `${name}_assignsubmission_file_/Guess.ts`));
  const rows = ["1,Al Ash,Red", "2,Bo Bay,Red", "3,Cy Cox,Monday", "4,Di Day,Monday"];
  const gradebook = [
    "Identifier,Full name,Group,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade)",
    ...rows.map((row) => `Participant ${row},Submitted for grading,,20.00,Yes,-`),
  ].join("\n");
  expect(await groupsIn(files, gradebook)).toEqual([["1", "2"]]);
});

import { mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { readDownload } from "../../src/class/download/read";
import { withDeadline } from "../../src/class/lateness";
import { scratch } from "../support/cli";
import { zip } from "./paper-class";

const options = { entryNames: ["Guess"] };

function named(...paths) {
  return Object.fromEntries(paths.map((path) => [path, path]));
}

function outline({ system, handIns, strays }) {
  const line = ({ id, name, late, files, problem }) =>
    [id, name + (late ? " (late)" : ""), problem ?? files.map((f) => f.path).sort()].join(" | ");
  return [system, ...handIns.map(line), ...strays.map(({ name }) => `stray ${name}`)];
}

/** The download's outline, which must be the same zipped, unpacked and within wrapper folders. */
async function read(files) {
  const wrapped = Object.fromEntries(Object.entries(files).map(([p, text]) => [`a/b/${p}`, text]));
  const zips = scratch({ "flat.zip": zip(files), "wrapped.zip": zip(wrapped) });
  const outlines = [];
  for (const path of [scratch(files), join(zips, "flat.zip"), join(zips, "wrapped.zip")]) {
    const download = await readDownload(path, options);
    outlines.push(outline(download).map((line) => line.replace("stray a/b/", "stray ")));
    download.close();
  }
  expect(outlines[1]).toEqual(outlines[0]);
  expect(outlines[2]).toEqual(outlines[0]);
  return outlines[0];
}

const TYPED = "No file was uploaded: there is only online text, a link or a receipt.";

describe("each system's download is known without a flag", () => {
  test("Canvas, where names and files may hold digits and underscores", async () => {
    const files = named(
      "ash_4101_88231_Guess.java",
      "ash_4101_88232_20261001_notes.txt",
      "ash_4102_88233_2_Guess.ts",
      "team_3_4103_88234_Guess.java",
      "öz_LATE_4104_88410_Guess-1.java",
      "öz_4104_88235_Guess.java",
      "elm_4105_text.html",
      "LATE_anon_k7Qx2_88236_Guess.java",
      "readme.txt",
    );
    expect(await read(files)).toEqual([
      "Canvas",
      "k7Qx2 | Anonymous k7Qx2 (late) | Guess.java",
      "4101 | ash | 20261001_notes.txt,Guess.java",
      "4102 | ash | 2_Guess.ts",
      `4105 | elm | ${TYPED}`,
      "4104 | öz (late) | Guess-1.java",
      "4103 | team_3 | Guess.java",
      "stray readme.txt",
    ]);
  });

  test("Moodle, old and new", async () => {
    const files = named(
      "Ash One_51_assignsubmission_file/src/Guess.java",
      "Ash One_51_assignsubmission_onlinetext/onlinetext.html",
      "Ash One_52_assignsubmission_file_/Guess.ts",
      "Elm Two_53_assignsubmission_file_Guess.java",
      "李 明_54_assignsubmission_onlinetext/onlinetext.html",
      "Default group_assignsubmission_file/Guess.java",
    );
    expect(await read(files)).toEqual([
      "Moodle",
      "51 | Ash One | src/Guess.java",
      "52 | Ash One | Guess.ts",
      "Default group | Default group | Guess.java",
      "53 | Elm Two | Guess.java",
      `54 | 李 明 | ${TYPED}`,
    ]);
  });

  test("Blackboard, whose receipts give names and whose latest attempt counts", async () => {
    const [first, last] = ["01-09", "02-08"].map((t) => `Lab_3_a_one_attempt_2026-10-${t}-00-00`);
    const files = {
      ...named(`${first}_Old.java`, `${last}_My20Guess.java`, `${last}_notes.txt`),
      [`${last}.txt`]: `Nom : Ash (Al) One (a_one)\r\n\r\nFichiers :\r\n\tOriginal : My Guess.java\r\n\tFichier : ${last}_My20Guess.java\r\n`,
      "Lab_3_a_two_attempt_2026-10-01-09-00-00.txt": "",
    };
    expect(await read(files)).toEqual([
      "Blackboard",
      `a_two | a_two | ${TYPED}`,
      "a_one | Ash (Al) One | My Guess.java,notes.txt",
    ]);
  });

  test("Brightspace, whose times have no colon and are not in alphabetical order", async () => {
    const files = named(
      "301-77 - Ash One - Oct 1, 2026 1258 AM - Midnight.java",
      "301-77 - Ash One - Oct 1, 2026 120 AM - Guess - Copy.java",
      "301-77 - Ash One - Sep 30, 2026 1158 PM - Earlier.java",
      "302-77 - etwo - Elm Two-Ash - Oct 1, 2026 900 AM/Morning.ts",
      "302-77 - etwo - Elm Two-Ash - Oct 1, 2026 1200 PM/src/Guess.ts",
      "303-77 - Fir Three - 1 paź 2026 900 - A.ts",
      "303-77 - Fir Three - 2 paź 2026 900 - B.ts",
      "index.html",
    );
    expect(await read(files)).toEqual([
      "Brightspace",
      "301 | Ash One | Guess - Copy.java",
      "302 | Elm Two-Ash | src/Guess.ts",
      expect.stringMatching(/^303 \| Fir Three \| It is not clear which attempt is the latest/),
    ]);
  });

  test("Gradescope, with a group and a submission that names no one", async () => {
    const files = {
      ...named("submission_1/Guess.ts", "submission_2/Guess.java"),
      "submission_metadata.yml": `---
submission_1:
  :submitters:
  - :name: Ash One
    :sid: 00417
  - :name: Elm Two
    :sid:
    :email: elm@example.edu
  :history:
  - :submitters:
    - :name: Someone Else
  :created_at: 2026-10-01 23:58:07.5 Z
submission_2:
  :submitters:
`,
    };
    expect(await read(files)).toEqual([
      "Gradescope",
      "00417 | Ash One | Guess.ts",
      "elm@example.edu | Elm Two | Guess.ts",
      "submission_2 | submission_2 | Guess.java",
    ]);
  });

  test("GitHub Classroom", async () => {
    const files = {
      ...named("lab-3-submissions/lab-3-a-one/Guess.ts", "lab-3-submissions/lab-3-elm/Guess.ts"),
      "grades.csv": "github_username,roster_identifier,student_repository_name\nelm,S2,lab-3-elm",
    };
    expect(await read(files)).toEqual([
      "GitHub Classroom",
      "a-one | a-one | Guess.ts",
      "elm | S2 | Guess.ts",
    ]);
  });
});

describe("plain folders", () => {
  test("take a folder, an archive or a file for each student", async () => {
    const files = named("ash/src/Guess.ts", "ash.zip", "elm.java", "fir.rar", "list.xlsx");
    expect(await read(files)).toEqual([
      "plain folders",
      "ash | ash | src/Guess.ts",
      "ash.zip | ash | ash.zip",
      "elm | elm | elm.java",
      "fir | fir | fir.rar",
      "stray list.xlsx",
    ]);
  });

  test.each([
    [["ash/Guess.java", "ash/Helper.java"], ["ash"]],
    [["ash/src/Guess.java", "ash/test/Other.java"], ["ash"]],
    [
      ["ash/lab_3_1_Guess.java", "elm/Guess_2026_10_01.java"],
      ["ash", "elm"],
    ],
    [
      ["ash/submission_1/Guess.ts", "elm/Guess.ts"],
      ["ash", "elm"],
    ],
    [
      ["Guess.java", "Guess-elm.java"],
      ["Guess", "Guess-elm"],
    ],
  ])("are not misled by %j", async (paths, ids) => {
    const [system, ...students] = await read(named(...paths));
    expect([system, ...students.map((line) => line.split(" | ")[0])]).toEqual([
      "plain folders",
      ...ids,
    ]);
  });

  test("list an empty folder and a link, and leave the marks folder out", async () => {
    const folder = scratch(named("ash/Guess.ts", "marks/results.json"));
    mkdirSync(join(folder, "elm"));
    symlinkSync(join(folder, "ash"), join(folder, "fir"), "junction");
    const download = await readDownload(folder, { ...options, except: [join(folder, "marks")] });
    expect(outline(download).slice(1)).toEqual([
      "ash | ash | Guess.ts",
      "elm | elm | No file was handed in.",
      "stray fir",
    ]);
    expect(download.strays[0].reason).toMatch(/symbolic link/);
  });
});

test("a path that leaves the archive is listed, and costs no one else anything", async () => {
  const folder = scratch({ "all.zip": zip(named("ash/Guess.ts", "elm/Guess.ts", "../Guess.ts")) });
  const { handIns, strays } = await readDownload(join(folder, "all.zip"), options);
  expect(handIns.map(({ id }) => id)).toEqual(["ash", "elm"]);
  expect(strays).toMatchObject([
    { name: "../Guess.ts", reason: expect.stringMatching(/leads out/) },
  ]);
});

test("a folder or a ZIP that holds only the download stands for it", async () => {
  const all = { "all.zip": zip(named("a_101_900_Guess.ts", "b_102_901_Guess.ts")) };
  for (const path of [scratch(all), join(scratch({ "again.zip": zipSync(all) }), "again.zip")]) {
    const download = await readDownload(path, options);
    download.close();
    expect(outline(download)).toEqual(["Canvas", "101 | a | Guess.ts", "102 | b | Guess.ts"]);
  }
});

test("a download with no submissions is refused", async () => {
  await expect(readDownload(scratch(named("a.pdf")), options)).rejects.toThrow(/no submissions/);
});

test("a deadline counts to the end of its minute", async () => {
  const at = (id, time) => `Lab_${id}_attempt_2026-10-${time}_Guess.ts`;
  const files = named(at("ash", "01-23-59-59"), at("elm", "02-00-00-00"));
  const download = await readDownload(scratch(files), options);
  for (const due of ["2026-10-01 23:59", "2026-10-01"]) {
    expect(withDeadline(download, due).map(({ late }) => late)).toEqual([false, true]);
  }
  expect(() => withDeadline(download, "2026-02-30")).toThrow(/not a date/);
});

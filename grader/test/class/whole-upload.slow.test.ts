import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { funfair, packages, scratch } from "../support/cli";
import { course, saying } from "./course";

const zipped = (text) => zipSync({ "Greet.ts": strToU8(saying(text)) });
const waiting = ({ results }) =>
  results.students.filter(({ openReviews }) => openReviews.length > 0).map(({ name }) => name);

test("points lost beside unjudged work wait for a marker, who can accept them", async () => {
  const { grade, read, write } = course({
    "download/full/Greet.ts": saying("hello"),
    "download/full/work.rar": "Rar!",
    "download/java/Greet.ts": saying("bye"),
    "download/java/Greet.java": "class Greet {}",
    "download/rar/Greet.ts": saying("bye"),
    "download/rar/work.rar": "Rar!",
    "download/same/Greet.ts": saying("bye"),
    "download/same/work.zip": zipped("bye"),
    "download/versions/Greet.ts": saying("bye"),
    "download/versions/work.zip": zipped("hello"),
  });
  expect(waiting(await grade())).toEqual(["java", "rar", "versions"]);
  expect(read("marks/review.csv")).toMatch(/^rar,.*whole-upload.*work\.rar was left out/m);
  const widths = read("marks/grades.csv")
    .match(/^(id|same|rar),.*/gm)
    .map((row) => row.split(",").length);
  expect(new Set(widths).size).toBe(1);

  write("marks/review.csv", read("marks/review.csv").replace("open,0,,", "open,0,0,"));
  expect(waiting(await grade())).toEqual(["rar", "versions"]);
});

test("a latest attempt with only some of the files waits for a marker", async () => {
  const at = (user, day) => `download/Lab_${user}_attempt_2026-10-0${day}-10-00-00`;
  const { grade, read } = course({
    [`${at("ash", 1)}_Help.ts`]: "export function help() {}",
    [`${at("ash", 2)}_Greet.ts`]: `import { help } from "./Help";\n${saying("hello")}\nhelp();`,
    [`${at("elm", 1)}_Main.ts`]: saying("hello"),
    [`${at("elm", 2)}_Greet.ts`]: saying("bye"),
    [`${at("fir", 1)}_Greet.ts`]: saying("hello"),
    [`${at("fir", 2)}_Greet-1.ts`]: "export function main( {",
  });
  expect(waiting(await grade())).toEqual(["ash"]);
  expect(read("marks/review.csv")).toContain("Only an earlier attempt holds Help.ts.");
});

test("an empty or rich-text file gets no mark, and the summary names a Canvas group", async () => {
  const { grade } = course({
    "download/ash_101_901_Greet.ts": "\n",
    "download/elm_102_902_Greet.ts": `{\\rtf1\\ansi ${saying("hello")}}`,
    "download/team3_103_903_Greet.ts": saying("hello"),
    "download/oakal_104_904_Greet.ts": saying("hello"),
    "export.csv": "Student,ID,Section,Lab (7)\nFay Fir,103,A,\nAl Oak,104,A,",
  });
  const { stdout } = await grade("--gradebook", "export.csv");
  expect(stdout).toContain("ash (101): There is nothing in Greet.ts.");
  expect(stdout).toMatch(/elm \(102\): .*not plain text/);
  expect(stdout.match(/.*filled in under.*/g)).toEqual(["  team3 (103): filled in under Fay Fir"]);
});

test("the summary names Moodle's drafts", async () => {
  const { grade } = course({
    "download/Al Oak_55_assignsubmission_file/Greet.ts": saying("hello"),
    "export.csv":
      "Identifier,Full name,Status,Grade,Last modified (grade)\nParticipant 55,Al Oak,Draft (not submitted),,-",
  });
  const { stdout } = await grade("--gradebook", "export.csv");
  expect(stdout).toContain("never submitted:\n  Al Oak (55)");
});

test("code under another name, and source that may be misread, wait for a marker", async () => {
  // In Shift-JIS and in Big5, the second byte of these letters is a backslash.
  const endingIn = (letter) =>
    Buffer.from(saying(`hello ${letter}`).replace("\\\\", "\\"), "latin1");
  const { grade, read } = course({
    "download/big5/Greet.ts": endingIn("\xa5\\"),
    "download/latin/Greet.ts": Buffer.from(saying("adi\xf3s"), "latin1"),
    "download/notes/Greet.ts": saying("bye"),
    "download/notes/notes.txt": "This class was fun.",
    "download/sjis/Greet.ts": endingIn("\x95\\"),
    "download/text/Greet.ts": saying("bye"),
    "download/text/Greet.txt": saying("hello"),
  });
  expect(waiting(await grade())).toEqual(["big5", "sjis", "text"]);
  expect(read("marks/review.csv")).toMatch(/^sjis,.*Greet\.ts is not UTF-8, and was read as \w+/m);
});

test("real work beside the untouched starter waits for a marker", async () => {
  const file = (folder) => readFileSync(join(packages, "guess", folder, "Guess.ts"));
  const cwd = scratch({
    "download/ash/Guess.ts": file("starter"),
    "download/ash/index.ts": file("src"),
    "download/elm/Guess.ts": file("starter"),
  });
  await funfair(["grade", "guess", "download", "--out", "marks", "--allow-unconfined"], { cwd });
  const results = JSON.parse(readFileSync(join(cwd, "marks", "results.json"), "utf8"));
  expect(waiting({ results })).toEqual(["ash"]);
});

test("the command reads by the gradebook and the time zone, and names what stays in doubt", async () => {
  const { grade, read } = course({
    "download/ada/Greet.ts": saying("hello"),
    "download/tardy/cy/Greet.ts": saying("hello"),
    "download/xyz/di/Greet.ts": saying("hello"),
    "download/bo/Greet.ts": saying("hello"),
    "export.csv": "Student,ID,SIS Login ID,Section,Lab (7)\nAda,1,ada,A,\nCy,3,cy,A,",
  });
  expect(waiting(await grade())).toEqual(["tardy", "xyz"]);
  const ran = await grade("--gradebook", "export.csv");
  expect(waiting(ran)).toEqual(["xyz"]);
  expect(read("marks/gradebook.csv")).toContain("Cy,3,cy,A,10");
  for (const text of [ran.stdout, read("marks/report.html")]) {
    expect(text).toMatch(/may be named for others/);
    expect(text).toMatch(/marks are not scaled/);
  }

  const timed = course({
    "download/submission_1/Greet.ts": saying("hello"),
    "download/submission_metadata.yml": "submission_1:\n  :created_at: 2026-10-02 03:00:00 Z\n",
  });
  const { results, stdout } = await timed.grade(
    "--due",
    "2026-10-01",
    "--time-zone",
    "America/Chicago",
  );
  expect(results.students).toMatchObject([{ late: false }]);
  expect(stdout).toContain("America/Chicago");
});

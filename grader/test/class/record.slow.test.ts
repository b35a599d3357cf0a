import { mkdirSync, readdirSync, renameSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { latestAttempt } from "../../src/class/store/latest-attempt";
import { lock } from "../../src/class/store/lock";
import { funfair, scratch } from "../support/cli";
import { withJava } from "../support/needs";
import { course, saying } from "./course";

const at = (user, day) => `Lab_${user}_attempt_2026-10-0${day}-10-00-00_Greet.ts`;

test("a late batch is added under the remembered settings, until --fresh starts over", async () => {
  const { grade, read, remove, write, cwd } = course({
    [`download/${at("ash", 1)}`]: saying("hello"),
    [`download/${at("elm", 1)}`]: saying("bye"),
    "download/notes.pdf": "",
    [`late/${at("elm", 3)}`]: saying("hello again"),
    "rubric.yaml": "latePenalty: 10%",
    "export.csv": `Last Name,First Name,Username,A [Total Pts: 5 Score] |1,B [Total Pts: 10 Score] |2
Ash,Al,ash,,\nElm,Em,elm,,\nFir,Fay,fir,,`,
  });
  const files = ["--rubric", "rubric.yaml", "--gradebook", "export.csv"];
  await grade(...files, "--column", "B", "--due", "2026-10-02");
  remove("download");
  remove("export.csv");
  write("rubric.yaml", "latePenalty: 50%");

  const { marks, judged, stdout } = await grade.from("late");
  expect([marks, judged]).toEqual([{ ash: 10, elm: 9 }, ["hello again"]]);
  expect(read("marks/gradebook.csv")).toMatch(/"ash","","10"\n.*"elm","","9"/);
  expect(read("marks/feedback/ash.html")).toContain("println");
  expect(stdout).toMatch(/Rubric: rubric.yaml.*export.csv, column "B".*Due: 2026-10-02/s);
  for (const shown of [stdout, read("marks/report.html").split("Before you upload")[1]]) {
    expect(shown).toMatch(/notes\.pdf.*Fay.*rubric.yaml has changed/s);
  }
  expect(read("marks/report.html")).toMatch(/ash.html"><bdi>(Al Ash|Ash,? Al)/);

  write("marks/feedback/mine.html", "Mine");
  expect((await grade.from("nowhere", "--fresh")).code).toBe(2);
  expect((await grade.from("late", "--fresh")).marks).toEqual({ elm: 10 });
  expect(JSON.parse(read("marks/earlier-1/results.json")).students).toHaveLength(2);
  expect(readdirSync(join(cwd, "marks", "feedback")).sort()).toEqual(["elm.html", "mine.html"]);
});

test("a fault of the grader's keeps the last good mark, says so, and is tried again", async () => {
  const { grade, write, remove } = course({
    "download/ash/Greet.ts": saying("hello fault"),
    "download/elm/Greet.ts": saying("hello"),
  });
  await grade("--seed", "1");
  write("fault", "");
  write("download/elm/Greet.ts", saying("fault"));
  const { marks, stdout } = await grade("--seed", "2");
  expect(marks).toEqual({ ash: 10, elm: 10 });
  expect(stdout).toMatch(/ash: The last good mark is kept.*\n.*elm: .*their earlier work/);
  remove("fault");
  const mended = await grade();
  expect(mended.marks).toEqual({ ash: 10, elm: 0 });
  expect(mended.stdout).not.toContain("this grading failed");
});

test("a student who is renamed in the download is marked once, and one who is taken out is kept", async () => {
  const work = (id, text) => ({ [`download/${id}/Greet.ts`]: saying(text) });
  const { grade, remove, cwd } = course({
    ...work("ahs", "hello"),
    ...work("elm", "bye"),
    ...work("fir", "bye"),
    ...work("oak", "bye"),
  });
  await grade();
  renameSync(join(cwd, "download", "ahs"), join(cwd, "download", "ash"));
  remove("download/elm");
  const { marks, stdout } = await grade();
  expect(marks).toEqual({ ash: 10, elm: 0, fir: 0, oak: 0 });
  expect(stdout).toMatch(/1 student is kept.*ash: The same files were in the download as ahs/s);
});

withJava("a regrade with no JDK", () => {
  test("keeps the earlier Java marks", async () => {
    const { grade, args, cwd, read } = course({
      "download/elm/Greet.java":
        'public class Greet { public static void main(String[] a) { System.out.print("hello"); } }',
    });
    await grade("--seed", "1");
    const { stdout } = await funfair([...args, "--seed", "2"], {
      cwd,
      env: { PATH: cwd, JAVA_HOME: "" },
    });
    expect(stdout).toMatch(/elm: The last good mark is kept.*JDK/);
    expect(JSON.parse(read("marks/results.json")).students).toMatchObject([{ mark: 10 }]);
  });
});

function attempt(download, source, handIn = {}) {
  const work = source && { source };
  return { download, system: "Canvas", work, handIn: { id: "1", entries: [source], ...handIn } };
}

test.each([
  [
    "the later time",
    [
      ["a", "new", { time: "2" }],
      ["b", "old", { time: "1" }],
    ],
    false,
  ],
  [
    "the later upload",
    [
      ["a", "new", { serial: 9 }],
      ["a", "old", { serial: 8 }],
    ],
    true,
  ],
  [
    "a change to the same download",
    [
      ["a", "new"],
      ["a", "old"],
      ["a", "new"],
    ],
    false,
  ],
  [
    "the last to arrive",
    [
      ["a", "old"],
      ["b", "new"],
    ],
    true,
  ],
  [
    "not one that arrives again",
    [
      ["a", "old"],
      ["b", "new"],
      ["c", "old"],
    ],
    true,
  ],
  [
    "not an empty folder",
    [
      ["a", "new"],
      ["b", undefined],
    ],
    true,
  ],
  [
    "the one left in a mended download",
    [
      ["a", "bad", { time: "2", entries: ["new", "bad"] }],
      ["a", "new", { time: "1" }],
    ],
    false,
  ],
])("of several attempts, what counts is %s", (_, attempts, doubtful) => {
  const choice = latestAttempt(attempts.map((each) => attempt(...each)));
  expect([choice.attempt.work.source, Boolean(choice.doubt)]).toEqual(["new", doubtful]);
});

test("of two commands that find a dead one's lock, the second waits for the first", async () => {
  const folder = scratch();
  mkdirSync(join(folder, ".funfair.lock"));
  utimesSync(join(folder, ".funfair.lock"), 0, 0);
  const steps = [];
  const work = async () => {
    const release = await lock(folder);
    steps.push("in");
    await new Promise((resolve) => setTimeout(resolve, 50));
    steps.push("out");
    await release();
  };
  await Promise.all([work(), work()]);
  expect(steps).toEqual(["in", "out", "in", "out"]);
});

import { spawn } from "node:child_process";
import { once } from "node:events";
import { strToU8, zipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { bin, funfair } from "../support/cli";
import { course, saying } from "./course";

test("a class goes from the download, by way of a marker, to the gradebook", async () => {
  const nested = zipSync({ "in.zip": zipSync({ "src/Greet.ts": strToU8(saying("hello!")) }) });
  const { grade, read, write } = course({
    "download/ash_101_901_work.zip": nested,
    "download/elm_LATE_102_902_Greet-1.ts": saying("hello"),
    "download/fir_103_903_Greet.ts": saying("hi?"),
    "download/=oak_104_904_Greet.ts": saying("bye"),
    "download/yew_105_905_work.zip": "not a ZIP",
    "rubric.yaml": "latePenalty: 10%",
    "export.csv": `Student,ID,Section,Lab (7)\nPoints Possible,,,5\n${[1, 2, 3, 4, 5].map((n) => `S,10${n},A,`).join("\n")}`,
  });
  const flags = ["--rubric", "rubric.yaml", "--gradebook", "export.csv"];
  const uploaded = () => read("marks/gradebook.csv").trim().split("\n").slice(2);

  const first = await grade(...flags);
  expect(first.code).toBe(0);
  expect(uploaded()).toEqual(["S,101,A,5", "S,102,A,4.5", "S,104,A,0"]);
  expect(first.stdout).toMatch(/S \(105\): .*damaged/);
  expect(first.stdout).toContain("S (103) has an open review (greets)");
  expect(read("marks/grades.csv")).toMatch(/^104,'=oak,no,graded,0,/m);
  expect(read("marks/grades.csv")).toMatch(/^103,fir,no,review,,/m);
  expect(read("marks/grades.csv")).toMatch(/^105,yew,no,not graded,,/m);

  write("marks/review.csv", read("marks/review.csv").replace("open,10,,", "open,10,7,Nearly"));
  const second = await grade(...flags);
  expect(second.judged).toEqual([]);
  expect(uploaded()).toContain("S,103,A,3.5");
  expect(read("marks/feedback/fir-103.html")).toContain("Nearly");
});

test("a rerun grades only what a change could affect, under the same secret seed", async () => {
  const { grade, read, write } = course({
    "download/ash/Greet.ts": saying("hello"),
    "download/elm/Greet.ts": saying("bye"),
  });
  const under = (rubric) => {
    write("rubric.yaml", rubric);
    return grade("--rubric", "rubric.yaml");
  };
  const { results } = await under("checks: { greets: off, free: 1 }");
  write("download/elm/Greet.ts", saying("howdy"));
  expect(await grade("--rubric", "none")).toMatchObject({
    judged: ["howdy"],
    marks: { ash: 10, elm: 0 },
  });
  expect(await under("checks: { greets: 4 }")).toMatchObject({ judged: [], marks: { ash: 4 } });
  const both = { judged: ["hello", "howdy"], results: { seed: results.seed } };
  expect(await under("options: { word: howdy }")).toMatchObject({ ...both, marks: { elm: 10 } });
  write("exercise.ts", `${read("exercise.ts")}\n// changed`);
  expect(await under("options: { word: howdy }")).toMatchObject(both);
});

test.each(["SIGINT", "SIGKILL"])(
  "after %s the same command ends as an unbroken run",
  async (signal) => {
    const { cwd, args, grade, read, remove } = course({
      "download/ash/Greet.ts": saying("hello"),
      "download/elm/Greet.ts": saying("wait, hello"),
      wait: "",
    });
    const child = spawn(process.execPath, [bin, ...args, "--jobs", "1"], { cwd, stdio: "ignore" });
    onTestFinished(() => void child.kill("SIGKILL"));
    await expect.poll(() => read("log"), { timeout: 120_000 }).toContain("wait");
    expect(await grade()).toMatchObject({ code: 2, stderr: expect.stringContaining("is in use") });
    child.kill(signal);
    await once(child, "exit");
    remove("wait");

    const resumed = await grade();
    expect(resumed.judged).toEqual(["wait, hello"]);
    remove("marks");
    expect((await grade("--seed", String(resumed.results.seed))).results).toEqual(resumed.results);
  },
);

test.each(["fault", "quit"])("a grader's %s is no one's zero, and is tried again", async (how) => {
  const { grade, remove } = course({
    "download/ash/Greet.ts": saying("hello"),
    "download/elm/Greet.ts": saying(`hello ${how}`),
    [how]: "",
  });
  const { code, marks, results } = await grade("--jobs", "1");
  expect([code, marks]).toEqual([0, { ash: 10 }]);
  expect(results.ungraded).toMatchObject([{ id: "elm", kind: "fault" }]);
  remove(how);
  expect(await grade()).toMatchObject({ judged: [`hello ${how}`], marks: { ash: 10, elm: 10 } });
});

test("with no JDK, Java is listed and TypeScript is graded", async () => {
  const { cwd, args, read } = course({
    "download/ash/Greet.ts": saying("hello"),
    "download/elm/Greet.java": "public class Greet { public static void main(String[] a) {} }",
  });
  await funfair(args, { cwd, env: { PATH: cwd, JAVA_HOME: "" } });
  expect(JSON.parse(read("marks/results.json"))).toMatchObject({
    students: [{ id: "ash", mark: 10 }],
    ungraded: [{ id: "elm", kind: "fault", reason: expect.stringContaining("JDK") }],
  });
});

test.each([
  [{ "marks/results.json": '{"version":1,"exercise":"other"}' }, [], /holds the marks for other/],
  [{ "marks/results.json": '{"version":2,"exercise":"greet"}' }, [], /newer Funfair/],
  [{ "marks/grades.csv": "mine" }, [], /already holds a grades.csv/],
  [{ "marks/gradebook.csv": "" }, ["--gradebook", "marks/gradebook.csv"], /be overwritten/],
  [{ "export.csv": "a,b" }, ["--gradebook", "export.csv"], /does not have the headings/],
])("%j is refused before anything is graded", async (files, flags, message) => {
  const { grade } = course({ "download/ash/Greet.ts": saying("hello"), ...files });
  const stderr = expect.stringMatching(message);
  expect(await grade(...flags)).toMatchObject({ code: 2, judged: [], stderr });
});

test("without bubblewrap it stops, unless told not to", async () => {
  const { cwd, args } = course({ "download/ash/Greet.ts": saying("hello") });
  const options = { cwd, env: { FUNFAIR_CONFINEMENT: "guard" } };
  const stderr = expect.stringMatching(/needs bubblewrap.*--allow-unconfined/s);
  expect(await funfair(args.slice(0, -1), options)).toMatchObject({ code: 2, stderr });
  expect((await funfair(args, options)).stdout).toContain("ran without bubblewrap");
});

test("--jobs are under way at once, and end as one at a time does", async () => {
  const files = ["a", "b", "c"].map((id) => [`download/${id}/Greet.ts`, saying(`wait ${id}`)]);
  const { grade, read, remove } = course({ ...Object.fromEntries(files), wait: "" });
  const together = grade("--jobs", "3", "--seed", "1");
  await expect.poll(() => read("log").match(/wait/g), { timeout: 120_000 }).toHaveLength(3);
  remove("wait");
  const { results } = await together;
  remove("marks");
  expect((await grade("--jobs", "1", "--seed", "1")).results).toEqual(results);
});

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { expect, test } from "vitest";
import { course, saying } from "../class/course";
import { textOf } from "../class/marks";
import { zip } from "../class/paper-class";
import { funfair, scratch } from "../support/cli";
import { classFolder, sitAt, startDesk } from "./at-desk";

const PATIENTLY = { timeout: 60_000 };

function scoring(folder, student, score) {
  const { source } = sitAt(folder).desk.papers.get(student).judged;
  return { do: "score", student, source, check: "answers", score };
}

function marksIn({ path }) {
  const { students } = JSON.parse(readFileSync(join(path, "results.json"), "utf8"));
  return students.map(({ mark }) => mark);
}

test("only the desk's own page, with the secret, is answered", async () => {
  const folder = await classFolder(["1"]);
  const { address } = await startDesk([folder.path]);
  const { hostname, port, origin, pathname } = new URL(address);
  const form = String(new URLSearchParams(scoring(folder, "1", "3")));
  const status = (path, headers = {}, body = undefined) =>
    new Promise((resolve) => {
      const options = {
        hostname,
        port,
        path,
        headers,
        method: body ? "POST" : "GET",
        agent: false,
      };
      request(options, (response) => resolve(response.resume().statusCode)).end(body);
    });
  expect([hostname, pathname]).toEqual(["127.0.0.1", expect.stringMatching(/^\/[\da-f]{32}\/$/)]);
  const refused = await Promise.all([
    status("/"),
    status(`/${"0".repeat(32)}/`),
    status(pathname, { host: `other.example:${port}` }),
    status(pathname, { origin: "http://other.example" }),
    status(`${pathname}act`, {}, form),
    status(`${pathname}act`, { origin: "null" }, form),
    status(`${pathname}act`, { origin: `${origin}0` }, form),
  ]);
  expect(new Set(refused)).toEqual(new Set([403]));
  expect(await status(`${pathname}act?${form}`)).toBe(404);
  expect(await status(`${pathname}../results.json`)).toBe(404);
  expect(await status(`${pathname}act`, { origin }, "do=constructor")).toBe(400);
  expect(await status(`${pathname}act`, { origin }, `${form}&comment=${"x".repeat(300_000)}`)).toBe(
    413,
  );
  expect(sitAt(folder).marks()).toEqual({ 1: "held" });
  expect(await status(`${pathname}act`, { origin }, form)).toBe(200);
  expect((await fetch(address)).headers.get("content-security-policy")).toMatch(
    /^default-src 'none'; style-src 'sha256-[^ ]+; script-src 'sha256-[^ ]+; .*frame-ancestors 'none'$/,
  );
});

test("the files follow the desk and review.csv, even when the desk is killed", async () => {
  const folder = await classFolder(["1", "2", "3"]);
  const { post, stop, address } = await startDesk([folder.path, "--as", "Ada"]);
  await post(scoring(folder, "1", "3"));
  const settled = () => !existsSync(join(folder.path, "OUT-OF-DATE.txt")) && marksIn(folder);
  await expect.poll(settled, PATIENTLY).toEqual([4, 1, 1]);
  const typed = folder.rows().map((row) => (row.student === "2" ? { ...row, score: "2" } : row));
  writeFileSync(join(folder.path, "review.csv"), textOf(typed));
  await expect
    .poll(async () => (await fetch(address)).text(), PATIENTLY)
    .toContain("<b>2</b> of 3");
  await post(scoring(folder, "3", "1"));
  await stop("SIGKILL");
  await expect.poll(settled, PATIENTLY).toEqual([4, 3, 2]);

  const again = await startDesk([folder.path, "--as", "Ada"]);
  expect((await again.post({ do: "undo" })).says).toMatch(/^Undone: .*1 \/ 3/);
  expect(await again.stop()).toMatchObject({ code: 0 });
  expect(settled()).toEqual([4, 3, 1]);
});

test("a folder with no marks, and a share that is none, are refused by name", async () => {
  expect((await funfair(["mark", scratch()])).stderr).toContain("is not a marks folder");
  expect((await funfair(["mark", "marks", "--share", "3/2"])).stderr).toContain("such as 1/2");
});

test("a chosen file is graded as the program, and stays so until that is undone", async () => {
  const { cwd, grade } = course({
    "download/ash/Greet.ts": saying("bye"),
    "download/ash/Final.ts": saying("hello"),
    "download/elm/Greet.ts": saying("goodbye"),
    "download/elm/work.zip": zip({ "Greet.ts": saying("hello again") }),
  });
  expect((await grade()).marks).toEqual({ ash: 0, elm: 0 });
  const folder = { path: join(cwd, "marks") };
  const desk = await startDesk([folder.path, "--allow-unconfined"]);
  for (const [student, file] of [
    ["elm", "1"],
    ["ash", "0"],
  ]) {
    const { source } = sitAt(folder).desk.papers.get(student).judged;
    const { says, problem } = await desk.post({
      do: "program",
      student,
      source,
      part: "greet",
      file,
    });
    expect(problem ?? says).toMatch(/graded again, with (Final.ts|work.zip\/Greet.ts)/);
  }
  await desk.stop();
  expect(marksIn(folder)).toEqual([10, 10]);
  expect(await grade()).toMatchObject({ marks: { ash: 10, elm: 10 }, judged: [] });
  const marker = sitAt(folder, sitAt(folder).desk.record.standing("program")[0].by);
  await marker.undo();
  expect(marker.marks()).toEqual({ ash: 0, elm: 10 });
});

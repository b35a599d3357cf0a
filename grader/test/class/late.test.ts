import { skip } from "@funfair/engine/verdict";
import { expect, test } from "vitest";
import { check } from "../report/invented-class";
import { recordedClass } from "./recorded-class";

const DAILY = "latePenalty: 10% a day\n";

test.each([
  ["2026-10-01T23:59:59", "", 10],
  ["2026-10-02T00:00:00", "", 9],
  ["2026-10-02T23:59:59", "", 9],
  ["2026-10-03T00:00:00", "", 8],
  ["2026-12-03T00:00:00", "", 0],
  ["2026-12-03T00:00:00", "lateCap: 35%", 6.5],
  ["2026-10-02T00:14:59", "lateGrace: 15 minutes", 10],
  ["2026-10-02T00:15:00", "lateGrace: 15 minutes", 9],
  ["2026-10-09T00:00:00", "extensions: { ada: waived }", 10],
  ["2026-10-03T23:59:00", "extensions: { ADA: 2 days }", 10],
  ["2026-10-04T00:00:00", "extensions: { ada: 2 days }", 9],
  ["2026-10-05T23:59:30", 'extensions: { ada: "2026-10-05 23:59" }', 10],
  ["2026-10-07T01:00:00", "extensions:\n  ada: 2026-10-05 11:59 pm", 8],
  ["2026-10-02T04:59:00Z", "", 10],
  ["2026-10-06T04:59:00Z", "extensions: { ada: 2026-10-05 }", 10],
  // Summer time ends on 1 November, so that day has 25 hours.
  ["2026-11-02T05:30:00Z", "extensions: { ada: 2026-10-31 }", 9],
])("work handed in at %s under %j gets %d", async (time, more, mark) => {
  const { marks } = await recordedClass("Gradescope", [{ id: "ada", time }]).run(DAILY + more, {
    due: "2026-10-01",
    timeZone: "America/Chicago",
  });
  expect(marks).toEqual({ ada: mark });
});

test("Canvas's LATE is asked about, and an answer holds only for its own deadline", async () => {
  const { run, answer, read } = recordedClass("Canvas", [
    { id: "1", late: true },
    { id: "2", late: true },
    { id: "3" },
  ]);
  expect((await run("latePenalty: 10%")).marks).toEqual({ 1: 9, 2: 9, 3: 10 });
  const rubric = (extension) => `${DAILY}extensions: { 2: waived, ${extension} }`;
  expect((await run(rubric(""))).marks).toEqual({ 1: "held", 2: 10, 3: 10 });
  for (const [score, mark] of [
    ["pass", "held"],
    ["3 hours", 9],
    ["0", 10],
    ["2,5", 7],
  ]) {
    answer("days-late", score);
    expect((await run(rubric(""))).marks[1]).toBe(mark);
  }
  expect((await run(rubric("1: 2 days"))).marks[1]).toBe(9);
  expect(read("feedback/student-1-1.html")).toContain("1 day after your extension of 2 days");
  expect((await run(rubric("1: 2026-10-05"))).marks[1]).toBe("held");
  answer("days-after-20261005-2359", "0");
  expect((await run(rubric("1: 2026-10-05"))).marks[1]).toBe(10);
  expect((await run(rubric("1: 2026-10-04"))).marks[1]).toBe("held");
});

test("Moodle's worksheet says how late, and extensions go by any of its ids", async () => {
  const row = (id, status) =>
    `Participant ${id},Student ${id},s${id}@example.edu,${status},,10,"Tuesday, 6 October 2026, 9:00 AM",-`;
  const late = (length) => `Submitted for grading - ${length} late`;
  const statuses = [
    late("1 day 2 hours"),
    late("2 days"),
    "No submission",
    late("4 days 9 hours"),
    late("5 mins 3 secs"),
    "No submission",
  ];
  const gradebook = [
    "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Last modified (submission),Last modified (grade)",
    ...statuses.map((status, at) => row(at + 1, status)),
  ].join("\n");
  const handIns = ["1", "2", "3", "4", "5"].map((id) => ({ id }));
  const { marks, said } = await recordedClass("Moodle", handIns).run(
    `${DAILY}extensions: { s4@example.edu: 2026-10-05, Participant 5: 1 hour, 6: waived, s1@exmaple.edu: waived }`,
    { gradebook },
  );
  expect(marks).toEqual({ 1: 8, 2: "held", 3: "held", 4: 9, 5: 10 });
  expect(said.match(/The extension for/g)).toHaveLength(1);
  expect(said).toContain("The nearest id is s1@example.edu");
  const once = await recordedClass("Moodle", handIns).run("latePenalty: 10%", { gradebook });
  expect(once.marks).toEqual({ 1: 9, 2: 9, 3: 10, 4: 9, 5: 9 });
  expect(once.said).toContain("The worksheet shows no submission");
});

test("a mark waits for its manual items, which count before the penalty", async () => {
  const { run, answer } = recordedClass("Canvas", [{ id: "1", late: true }]);
  const rubric = "latePenalty: 50%\nmanual: { Code style: { points: 5, rule: Names help } }";
  const { marks, results } = await run(rubric);
  expect([marks, results.maxScore]).toEqual([{ 1: "held" }, 15]);
  answer("code-style", "4");
  expect((await run(rubric)).marks).toEqual({ 1: 7 });
});

test("a check that a switched-off fault kept from being judged goes to a marker", async () => {
  const verdicts = [
    check("names", { status: "fail" }),
    check("greets", { status: "skip", message: skip("names").message }),
  ];
  const { run } = recordedClass("Canvas", [{ id: "1", verdicts }]);
  expect((await run()).marks).toEqual({ 1: 0 });
  expect((await run("checks: { names: off }")).marks).toEqual({ 1: "held" });
});

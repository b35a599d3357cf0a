import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isFinal } from "../../src/class/results";
import { concernsOf } from "../../src/grading/concerns";
import { writeReports } from "../../src/report/write-reports";

/** One check's result, passed unless `changes` says otherwise. */
export function check(id, changes = {}) {
  const { status = "pass", maxScore = 5 } = changes;
  const score = status === "pass" ? maxScore : 0;
  return {
    id,
    rule: `The rule of ${id}`,
    status,
    score,
    maxScore,
    message: "",
    hint: "",
    ...changes,
  };
}

/** A failed check with a dialogue of these output lines. */
export function failed(id, message, lines = ["My guess: 50"], picture = undefined) {
  const transcript = lines.map((text) => ({ kind: "output", text }));
  const counterexample = { case: `${id}:987654321`, transcript, picture };
  return check(id, { status: "fail", message, hint: "Look again.", counterexample });
}

const sum = (checks, field) => checks.reduce((total, each) => total + each[field], 0);

export function student(id, name, checks, changes = {}) {
  const [score, maxScore] = [sum(checks, "score"), sum(checks, "maxScore")];
  const result = {
    version: 1,
    exercise: "guess",
    language: "java",
    seed: 987654321,
    sandbox: "guard",
    score,
    maxScore,
    runs: 1,
    checks,
  };
  const openReviews = checks.filter(({ status }) => status === "review").map((open) => open.id);
  return {
    id,
    name,
    late: false,
    result,
    mark: score,
    latePenalty: 0,
    openReviews,
    rowToMend: false,
    marked: [],
    source: "abc",
    notes: [],
    ...changes,
  };
}

export function classOf(students, ungraded = []) {
  const maxScore = students[0]?.result.maxScore ?? 10;
  return {
    version: 1,
    exercise: "guess",
    system: "Canvas",
    seed: 987654321,
    sandbox: "bubblewrap",
    maxScore,
    latePenalty: 0,
    students,
    ungraded,
  };
}

/** Writes the pages, and resolves to a function that reads one. */
export async function written(folder, results, text = ({ id }) => `class SourceOf${id} {}`) {
  const held = new Map(results.students.filter((s) => !isFinal(s)).map(({ id }) => [id, "waits"]));
  const concerns = concernsOf(folder, { results, held, notUsed: [], notices: [] });
  const sourceOf = async (person) => [{ path: "Guess.java", text: text(person) }];
  await writeReports(folder, results, { title: "Guess", settings: [], concerns, sourceOf });
  return (path) => readFileSync(join(folder, path), "utf8");
}

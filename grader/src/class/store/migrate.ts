import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Result } from "@funfair/engine/result";
import type { SourceText } from "@funfair/engine/source";
import { UserError } from "@funfair/support/user-error";
import type { ClassResults, Person, StudentResult } from "../results";
import { readReviewSheet } from "../review/sheet";
import { WHOLE_UPLOAD } from "../whole-upload";
import { writeAtomically } from "./atomic";
import type { Decision } from "./changes";
import { digest } from "./digest";
import type { Attempt, Fact, Settings } from "./facts";
import type { MarksFolder } from "./marks-folder";
import { FEEDBACK, OUTPUTS } from "./outputs";
import { isUnsealedPage, sealed } from "./own-pages";
import { readJson } from "./read-json";
import { attemptKey } from "./record";

/** What the exercise is like with no rubric. */
export type Usual = Pick<Settings, "title" | "points">;

const LISTING =
  /<details class="file".*?<bdi>(.*?)<\/bdi>.*?<pre class="listing"[^>]*>(.*?)<\/pre>/gs;
const LINE = /<(?:span|mark)>(.*?)<\//gs;

function textOf(markup = ""): string {
  return markup.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(Number(code)));
}

/** Version 1 kept source only in the student's page, where very long files were cut short. */
function sourceIn(page: string): SourceText[] {
  return [...page.matchAll(LISTING)].map(([, path, listing = ""]) => {
    const lines = [...listing.matchAll(LINE)].map(([, line]) => textOf(line));
    return { path: textOf(path), name: textOf(path), text: lines.join("\n") };
  });
}

/** Reads a page of version 1, and seals it as ours. */
async function adoptPage(folder: string, name: string): Promise<string> {
  const path = join(folder, FEEDBACK, name);
  const page = existsSync(path) ? readFileSync(path, "utf8") : "";
  if (isUnsealedPage(page)) {
    await writeAtomically(path, sealed(name, page));
  }
  return page;
}

/** The grader's own verdicts, from a result with the markers' scores in it. */
function unmarked({ result, marked }: StudentResult): Result {
  const checks = result.checks.map((check) => ({
    ...check,
    status: marked.find((entry) => entry.check === check.id)?.was ?? check.status,
  }));
  return { ...result, checks };
}

/** Version 1 kept no rubric, but its results show the points and the penalty. */
function settingsOf({ students, latePenalty, sandbox }: ClassResults, usual: Usual): Settings {
  const marked = students[0]?.result.checks;
  const pointsOf = (id: string): number | "off" =>
    marked?.find((check) => check.id === id)?.maxScore ?? "off";
  const changed = Object.entries(usual.points).flatMap(([id, points]) =>
    marked && pointsOf(id) !== points ? [[id, pointsOf(id)]] : [],
  );
  const rubric = { checks: Object.fromEntries(changed), options: {}, latePenalty };
  const points = { ...usual.points, ...rubric.checks };
  return { kind: "settings", title: usual.title, points, rubric, rubricInferred: true, sandbox };
}

/** The entries that counted in the last run, but for those that `review.csv` still speaks for. */
async function lostDecisions(
  folder: string,
  students: StudentResult[],
  usual: Usual,
): Promise<Decision[]> {
  const checks = [...Object.keys(usual.points), WHOLE_UPLOAD];
  const { rows } = await readReviewSheet(join(folder, OUTPUTS.review), checks);
  const inFile = new Set(
    rows.filter((row) => row.status !== "open").map((row) => `${row.source} ${row.check}`),
  );
  return students.flatMap(({ id: student, source, marked, result }) =>
    marked
      .filter(({ check }) => !inFile.has(`${source} ${check}`))
      .map(({ check, score, comment }): Decision => {
        const outOf = result.checks.find(({ id }) => id === check)?.maxScore ?? 0;
        const made = { student, check, source, score: String(score ?? ""), outOf, comment };
        return { kind: "decision", id: digest(made, 12), replaces: [], more: {}, ...made };
      }),
  );
}

/**
 * Gives a folder that has results but no record, as version 1 left them, a record of those results.
 * `pageNames` gives the file name of each person's page, by id.
 */
export async function migrate(
  { path, record, claim }: MarksFolder,
  usual: Usual,
  pageNames: (people: Person[]) => Map<string, string>,
): Promise<void> {
  const resultsPath = join(path, OUTPUTS.results);
  if (record.settings || !existsSync(resultsPath)) return;
  const old = readJson<ClassResults>(resultsPath) as ClassResults | undefined;
  if (!Array.isArray(old?.students) || !Array.isArray(old.ungraded)) {
    throw new UserError(
      `${resultsPath} is damaged, and it is the only record of the earlier marks.`,
      "Restore it from a backup, or delete it and grade every download again.",
    );
  }
  const { system, students } = old;
  const ungraded = old.ungraded.filter(({ kind }) => kind !== "stray");
  const pages = pageNames([...students, ...ungraded]);
  const attemptOf = ({ id, name, late }: Person, notes: string[], problem?: string): Attempt => {
    const nothing = { logins: [], entries: [], refused: [], earlierOnly: [] };
    const handIn = { id, name, late, ...nothing, notes, problem };
    return { kind: "attempt", download: "", system, handIn, notices: [], migrated: true };
  };

  const strays = old.ungraded.filter(({ kind }) => kind === "stray");
  const facts: Fact[] = [
    settingsOf(old, usual),
    { kind: "batch", download: "", system, students: [...pages.keys()], strays, notices: [] },
    ...(await lostDecisions(path, students, usual)),
  ];
  for (const student of students) {
    const files = sourceIn(await adoptPage(path, String(pages.get(student.id))));
    const copy = await record.copies.keepSubmission({ files, problems: [] });
    const work = { source: student.source, copy, unjudged: { now: "", earlier: "" } };
    const attempt = { ...attemptOf(student, student.notes), work };
    const verdicts = unmarked(student);
    const result = digest(verdicts);
    await record.results.save(result, verdicts);
    facts.push(attempt, {
      kind: "grading",
      student: student.id,
      attempt: attemptKey(attempt),
      result,
    });
  }
  for (const entry of ungraded) {
    await adoptPage(path, String(pages.get(entry.id)));
    facts.push(attemptOf(entry, [], entry.reason));
  }
  await record.copies.keep(readFileSync(resultsPath));
  await claim();
  await record.add(facts);
}

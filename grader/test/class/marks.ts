import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { NO_RUBRIC } from "@funfair/engine/score";
import { parse } from "csv-parse/sync";
import { sourceHash } from "../../src/class/review/owner";
import { sheetText } from "../../src/class/sheet/cells";
import { attemptKey, MarksRecord } from "../../src/class/store/record";
import { publish } from "../../src/grading/publish";
import { check } from "../report/invented-class";
import { scratch } from "../support/cli";

const CHECKS = [
  check("intro", { maxScore: 1 }),
  check("answers", { status: "review", maxScore: 3, message: "Unreadable." }),
  check("comments", { maxScore: 1 }),
];

/**
 * A marks folder of invented verdicts, for which nothing is run. Everyone has 1 point for `intro`,
 * and an open review of `answers`, worth 3. Each step reads the record from the disk again.
 */
export function marksFolder(path = scratch()) {
  const file = join(path, "review.csv");
  const open = () => ({
    path,
    exercise: "guess",
    seed: 1,
    record: new MarksRecord(join(path, ".funfair")),
  });
  const folder = {
    path,
    text: () => (existsSync(file) ? readFileSync(file, "utf8").replace("\ufeff", "") : ""),
    rows: () => parse(folder.text(), { columns: true, delimiter: [",", ";"] }),
    /** Grades these students' work, if any, and publishes. A mark that must wait is "held". */
    async run({
      ids = [],
      text = "",
      name = "Zoë",
      points = undefined,
      notices = [],
      download = "download",
    } = {}) {
      const opened = open();
      const { record } = opened;
      const all = { intro: 1, answers: 3, comments: "off", ...(points ?? record.settings?.points) };
      await record.add([
        { kind: "settings", title: "Guess", points: all, rubric: NO_RUBRIC, sandbox: "bubblewrap" },
      ]);
      await record.results.save("verdicts", { version: 1, language: "java", checks: CHECKS });
      const files = [{ path: "Guess.java", name: "Guess", text }];
      const copy = await record.copies.keepSubmission({ files, problems: [] });
      const attempts = ids.map((id) => ({
        kind: "attempt",
        download,
        system: "Canvas",
        handIn: {
          id,
          name,
          late: false,
          logins: [],
          entries: [id],
          prefix: `zoe_${id}_1_`,
          notes: [],
        },
        notices: notices.filter(({ about }) => about === id),
        work: { source: sourceHash(id, { files }), copy, unjudged: {} },
      }));
      await record.add(attempts);
      const gradings = attempts.map((each) => ({
        kind: "grading",
        student: each.handIn.id,
        attempt: attemptKey(each),
        result: "verdicts",
      }));
      const outcome = await publish(opened, gradings);
      const marks = outcome.results.students.map(({ id, mark }) => [
        id,
        outcome.held.has(id) ? "held" : mark,
      ]);
      return {
        ...outcome,
        marks: Object.fromEntries(marks),
        said: JSON.stringify(outcome.concerns),
      };
    },
    /** Saves `review.csv`, from its text or its rows, or deletes it. Then it runs again. */
    save(content, options = undefined) {
      if (content === undefined) rmSync(file);
      else writeFileSync(file, Array.isArray(content) ? textOf(content) : content);
      return folder.run(options);
    },
  };
  return folder;
}

export function textOf(rows, delimiter = ",") {
  const headings = [...new Set(rows.flatMap(Object.keys))];
  return sheetText([headings, ...rows.map((row) => headings.map((h) => row[h] ?? ""))], delimiter);
}

/** A folder with these students, and the open rows that its markers start from. */
export async function classWith(...ids) {
  const folder = marksFolder();
  await folder.run({ ids });
  return { ...folder, open: folder.rows() };
}

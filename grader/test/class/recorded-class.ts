import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { sourceHash } from "../../src/class/review/owner";
import { attemptKey, MarksRecord } from "../../src/class/store/record";
import { publish } from "../../src/grading/publish";
import { pointsOf } from "../../src/grading/settings";
import { parseRubric } from "../../src/rubric/read";
import { check } from "../report/invented-class";
import { scratch } from "../support/cli";
import { textOf } from "./marks";

export const SEED = 918273645;
const EXERCISE = { id: "greet", checks: [{ id: "greets", points: 10 }] };

/**
 * A marks folder of hand-ins for which nothing is run. Each earns all 10 points, unless it has a
 * `status`. Its source and its verdict both say `work-of-ID.`, so that they can be traced.
 */
export function recordedClass(system, handIns) {
  const path = scratch();
  const read = (name) => readFileSync(join(path, name), "utf8");
  async function enrol(record, { status = "pass", verdicts, ...handIn }) {
    const { id } = handIn;
    const message = `work-of-${id}.`;
    const files = [{ path: "Greet.java", name: "Greet", text: `// ${message}\nclass Greet {}` }];
    const counterexample = { case: `greets:${SEED}:0`, transcript: [] };
    const checks = verdicts ?? [check("greets", { status, message, counterexample })];
    const result = `of${handIns.findIndex((each) => each.id === id)}`;
    await record.results.save(result, { version: 1, language: "java", seed: SEED, checks });
    const copy = await record.copies.keepSubmission({ files, problems: [] });
    const attempt = {
      kind: "attempt",
      download: "download",
      system: handIn.system ?? system,
      handIn: { name: `Student ${id}`, late: false, logins: [], entries: [], notes: [], ...handIn },
      notices: [],
      work: { source: sourceHash(id, { files }), copy, unjudged: {} },
    };
    await record.add([
      attempt,
      { kind: "grading", student: id, attempt: attemptKey(attempt), result },
    ]);
  }
  return {
    path,
    read,
    /** Types a score into each row of `review.csv` for that check. */
    answer(check, score) {
      const rows = parse(read("review.csv"), { columns: true, bom: true });
      const typed = rows.map((row) => (row.check === check ? { ...row, score } : row));
      writeFileSync(join(path, "review.csv"), textOf(typed));
    },
    /** Publishes under a rubric's text, after adding any `facts`. A mark that must wait is "held". */
    async run(text = "version: 1", { gradebook, facts = [], ...more } = {}) {
      const record = new MarksRecord(join(path, ".funfair"));
      if (record.students.size === 0) for (const handIn of handIns) await enrol(record, handIn);
      const rubric = parseRubric(text, "rubric.yaml", EXERCISE);
      const standard = ([id, worth]) => ["builds", "names"].includes(id) && worth !== "off";
      const points = Object.fromEntries(
        Object.entries(pointsOf(EXERCISE, rubric)).filter((each) => !standard(each)),
      );
      const copy = gradebook && (await record.copies.keep(Buffer.from(gradebook)));
      const settings = { kind: "settings", title: "Greet", points, rubric, sandbox: "bubblewrap" };
      await record.add([
        { ...settings, ...more, gradebook: copy && { file: "export.csv", copy } },
        ...facts,
      ]);
      const outcome = await publish({ path, exercise: "greet", seed: SEED, record });
      const { results, held, concerns } = outcome;
      const marks = results.students.map(({ id, mark }) => [id, held.has(id) ? "held" : mark]);
      return { ...outcome, marks: Object.fromEntries(marks), said: JSON.stringify(concerns) };
    },
  };
}

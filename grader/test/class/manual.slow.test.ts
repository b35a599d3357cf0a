import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { graderRoot } from "@funfair/support/paths";
import { expect, test } from "vitest";
import { startDesk } from "../desk/at-desk";
import { funfair, scratch } from "../support/cli";
import { blocksOf, commandsOf } from "../support/manual";

const PAGE = "docs/instructors.md";
const block = (wanted) => blocksOf(PAGE).find(({ language }) => language === wanted).code;

test("the instructor's page works on the sample class", async () => {
  const cwd = scratch();
  cpSync(join(graderRoot, "sample-class"), cwd, { recursive: true });
  const run = async ([, ...words]) => {
    expect(await funfair([...words, "--allow-unconfined"], { cwd })).toMatchObject({ code: 0 });
    const { students } = JSON.parse(readFileSync(join(cwd, "marks", "results.json"), "utf8"));
    return Object.fromEntries(students.map((student) => [student.name, student]));
  };
  const [first, withRubric, alone, ada, bo, merge, ...untried] = commandsOf(PAGE);
  expect(untried).toEqual([]);

  const faults = Object.values(await run(first)).map(({ name, openReviews, result }) => {
    const failed = result.checks.filter(({ status }) => status === "fail").map(({ id }) => id);
    return `${name}: ${openReviews.length > 0 ? "review" : failed.join(" ")}`.trim();
  });
  expect(faults).toEqual([
    "bigdipper: builds",
    "carousel:",
    "dodgems:",
    "ferriswheel: play-again",
    "ghosttrain: answers",
    "helterskelter: finds-number",
    "logflume: constant methods comments",
    "waltzer: review",
  ]);

  writeFileSync(join(cwd, "rubric.yaml"), block("yaml"));
  const students = await run(withRubric);
  const mark = async ([, , ...words], name, scores) => {
    const { post, stop } = await startDesk(words, cwd);
    const { id: student, source } = students[name];
    for (const [check, score] of Object.entries(scores)) {
      expect(await post({ do: "score", student, source, check, score })).toHaveProperty("says");
    }
    expect(await stop()).toMatchObject({ code: 0 });
  };
  await mark(alone, "carousel", { style: "4" });
  cpSync(join(cwd, "marks"), join(cwd, "marks-bo"), { recursive: true });
  await Promise.all([
    mark(ada, "ferriswheel", { style: "1" }),
    mark(bo, "dodgems", { style: "4", "days-late": "3" }),
  ]);
  expect(await funfair(merge.slice(1), { cwd })).toMatchObject({ code: 0 });
  writeFileSync(join(cwd, "marks", "review.csv"), block("csv"));
  expect(await run(withRubric)).toMatchObject({
    carousel: { mark: 25 },
    dodgems: { mark: 22.5 },
    ferriswheel: { mark: 19 },
  });
  const written = JSON.parse(readFileSync(join(cwd, "marks", "results.json"), "utf8"));
  const shown = JSON.parse(blocksOf("docs/marks-folder.md")[0].code);
  const fields = (results) =>
    [results, results.students[0], results.ungraded[0]].map((each) => Object.keys(each).sort());
  expect(fields(written)).toEqual(fields(shown));
  expect(readFileSync(join(cwd, "marks", "gradebook.csv"), "utf8")).toMatch(/^Dodgems,.*,90,/m);
});

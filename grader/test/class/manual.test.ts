import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { graderRoot } from "@funfair/support/paths";
import { expect, test } from "vitest";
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
  const [first, withRubric, ...untried] = commandsOf(PAGE);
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

  writeFileSync(join(cwd, "marks", "review.csv"), block("csv"));
  writeFileSync(join(cwd, "rubric.yaml"), block("yaml"));
  expect(await run(withRubric)).toMatchObject({
    carousel: { mark: 21 },
    dodgems: { mark: 18.9 },
    ferriswheel: { mark: 18 },
  });
  const written = JSON.parse(readFileSync(join(cwd, "marks", "results.json"), "utf8"));
  const shown = JSON.parse(blocksOf("docs/marks-folder.md")[0].code);
  const fields = (results) =>
    [results, results.students[0], results.ungraded[0]].map((each) => Object.keys(each).sort());
  expect(fields(written)).toEqual(fields(shown));
  expect(readFileSync(join(cwd, "marks", "gradebook.csv"), "utf8")).toMatch(/^Dodgems,.*,90,/m);
});

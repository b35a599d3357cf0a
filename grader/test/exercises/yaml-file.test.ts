import { readFileSync } from "node:fs";
import { join } from "node:path";
import { graderRoot } from "@funfair/support/paths";
import { expect, test } from "vitest";
import { readExerciseFile } from "../../src/exercises/yaml/read";
import { scratch } from "../support/cli";
import { blocksOf } from "../support/manual";

const TOP = "version: 1\nid: it\nentry: It\nchecks:\n";
const read = (text) => readExerciseFile(join(scratch({ "e.yaml": text }), "e.yaml")).spec;

test.each([
  ["- id: a\n  same: number", /line 6: .*\nDid you mean "numbers"/],
  ["- id: a\n  sane: text", /line 6: .*\nDid you mean "same"/],
  ["- id: a\n  same: text\n  type: [{ itn: [1, 2] }]", /line 7: .*\nDid you mean "int"/],
  ["- id: a\n  same: text\n  type: [{ int: [9, 2] }]", /line 7: .*\nDid you mean \[2, 9\]/],
  ["- id: a\n  same: text\n  points: many", /line 7: "points" must be a number/],
  ["- use: coments", /line 5: .*\nDid you mean "comments"/],
  ["- { use: methods, lest: 2 }", /line 5: .*\nDid you mean "least"/],
  ["- id: a\n  type: [1]", /line 5: .*expects nothing/],
  ["- use: comments\n- use: comments", /line 6: .*already taken/],
  ["- { id: a, says: hi, files: [absent.txt] }", /line 5: there is no file absent.txt/],
  ["- { id: a, says: hi, files: [../up.txt] }", /line 5: .*must not be written/],
  ["- { id: a, rule: One, two three, manual: true }", /line 5: .*\n.*quotes/],
  ["- id: a\n  rule: one: two", /line 6: this is not valid YAML/],
])("the mistake in %j gets its line and a next step", (checks, message) => {
  expect(() => read(TOP + checks)).toThrow(message);
});

test("a literal is typed as it is written, and passed as what it means", () => {
  const { checks } = read(
    `${TOP}- { id: a, type: [5.0, 007], call: { method: f, args: [5.0, true] } }`,
  );
  expect(checks[0]).toMatchObject({ type: ["5.0", "007"], call: { args: [5, true] } });
});

test("the manual's checks are valid, however the file was saved", () => {
  const { code } = blocksOf("docs/exercise-yaml.md").find(({ language }) => language === "yaml");
  const clean = read(TOP + code);
  expect(clean.checks).toHaveLength(5);
  expect(read(`\ufeff${TOP}${code}`.replaceAll("\n", "\r\n"))).toEqual(clean);
});

test("the package holds the schema", () => {
  const schema = JSON.parse(readFileSync(join(graderRoot, "dist", "exercise.schema.json"), "utf8"));
  expect(schema.required).toContain("checks");
  expect(schema.definitions.value.anyOf[0].required).toEqual(["int"]);
});

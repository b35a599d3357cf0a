import { expect, test } from "vitest";
import { parseRubric } from "../../src/rubric/read";

const check = (id) => ({ id, rule: "", points: 2, hint: "", read: () => {} });
const part = (id) => ({
  id,
  entry: "Game",
  options: { deal: ["exact", "coin-flip"], own: [false, true] },
  checks: ["comments", "play-again", "uses-hints"].map(check),
});
const read = (text, assignment = part("game")) => parseRubric(text, "rubric.yaml", assignment);

test.each([
  "checks: { comments: 0, play-again: 2.5, uses-hints: off }\noptions: { deal: coin-flip, own: true }\nlatePenalty: 10%",
  "version: 1\r\nChecks:\r\n\tComments:0\r\n\tplay-again: 2,5\r\n\tuses-hints: Off # why\r\noptions:\r\n\tdeal: “coin-flip”\r\n\town: Yes\r\nlatePenalty: 10 %",
])("reads a rubric however it was typed", (text) => {
  expect(read(text)).toEqual({
    checks: { comments: 0, "play-again": 2.5, "uses-hints": "off" },
    options: { deal: "coin-flip", own: true },
    latePenalty: 0.1,
  });
});

test("a rubric with no settings changes nothing", () => {
  expect(read("# nothing\nchecks:\n")).toEqual({ checks: {}, options: {}, latePenalty: 0 });
});

test("in a set, a bare id stands for every part, and a full id overrides it", () => {
  const set = { id: "set", parts: [part("a"), part("b")] };
  expect(read("checks: { b/comments: 5, comments: 1 }", set).checks).toEqual({
    "a/comments": 1,
    "b/comments": 5,
  });
});

test.each([
  [
    "checks:\n  comments: 1\n  play-agian: 2",
    /line 3: "play-agian" is not a check.*\n.*"play-again"/,
  ],
  ["checks:\n  comments: -1", /line 2: "comments" cannot be "-1"/],
  ["checks:\n  comments:", /line 2: "comments" has no value/],
  ["checks:\n  comments: 1,000", /cannot be "1,000"/],
  ["checks: { comments: 2,5 }", /write decimals with a point/],
  ["checks:\n  comments: 1\n  comments: 2", /line 3: "comments" is set twice/],
  ["options: { deal: coinflip }", /Did you mean "coin-flip"/],
  ["\nlatepenalti: 1%", /line 2.*\n.*"latePenalty"/],
  ["latePenalty: 0.1", /with the sign/],
  ["latePenalty: 10% a week", /or 10% a day/],
  ["lateCap: 50%", /a late penalty that it does not have/],
  ["latePenalty: 1%\nlateGrace: 15", /line 2.*\n.*with its unit/],
  ["extensions: { 4101: 2 }", /"4101" cannot be "2"/],
  ["extensions: { 4101: 05/10/2026 }", /year first/],
  ["extensions: { 4101: 2026-02-30 }", /cannot be/],
  ["manual: { comments: { points: 1, rule: Good } }", /"comments" is taken/],
  ["manual: { style: { points: 1 } }", /has no rule/],
  ["manual: { style: { points: 1, rule: Short, clear names } }", /quotation marks/],
  ["latePenalty: 101%", /cannot be/],
  ["\n", /is empty/],
  ["version: 2", /reads version 1/],
  ["checks: [comments]", /line 1: names with values/],
  ["checks: {comments: 1", /not valid YAML/],
  ["checks: { comments: 0, play-again: off, uses-hints: 0 }", /no check with any points/],
])("refuses %j with its line and the next step", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

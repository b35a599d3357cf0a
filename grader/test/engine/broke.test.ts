import { broke } from "@funfair/engine/broke";
import { expect, it } from "vitest";

it.each([
  [["output", "drawing", "sleep"], "kept drawing"],
  [["drawing", "output"], "kept printing"],
])("says what a program was doing when %j overran the output limit", (kinds, wording) => {
  const events = kinds.map((kind) => ({ kind }));
  const ending = { kind: "limit", detail: "output" };
  expect(broke({ events, ending, steps: 0 }).message).toContain(wording);
});

it.each([
  ["NoSuchElementException", [], true],
  ["NoSuchElementException: No line found", [], true],
  ["IllegalStateException: Scanner closed", [], true],
  ["IOException: Stream closed", [], true],
  ["NoSuchElementException", [{ kind: "end-of-input" }], false],
  ["NoSuchElementException: No value present", [], false],
  ["InputMismatchException", [], false],
])("suspects a closed Scanner of %s after %j: %s", (detail, events, suspected) => {
  const { hint } = broke({ events, ending: { kind: "crashed", detail }, steps: 0 });
  expect(hint.includes("closed Scanner")).toBe(suspected);
});

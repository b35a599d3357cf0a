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

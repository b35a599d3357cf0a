import { describe, expect, it } from "vitest";
import { complaints } from "./puppet";
import { STYLES, UNSPACED } from "./styles";

describe.each([1, 2, 3])(
  "a correct version %i loses nothing by its wording or layout",
  (version) => {
    it.each(Object.keys(STYLES))("%s", async (name) => {
      expect(await complaints(version, STYLES[name])).toEqual([]);
    });
  },
);

it("reads a see-through board with no spaces", async () => {
  expect(await complaints(1, UNSPACED)).toEqual([]);
});

it("leaves a board that it cannot read to a person, and still judges the totals", async () => {
  const board = (all) =>
    all.map((it) => (it.open ? "x" : String.fromCharCode(64 + it.number))).join(" ");
  expect(await complaints(2, { board })).toEqual([expect.stringMatching(/^board review/)]);
});

it("does not take a count that falls below zero for lives left", async () => {
  const totals = (money, perunas) => `Money: $${money}  Perunas: ${-perunas}`;
  expect(await complaints(1, { totals })).toEqual([expect.stringMatching(/^totals fail/)]);
});

import { describe, expect, it } from "vitest";
import { gridOf } from "../../checks/grid/grid";
import { oneJumpEach } from "../../checks/grid/jump-rule";
import { Pairing } from "../../checks/grid/pairing";
import { stillUnproven, WAYS } from "../../checks/grid/ways";
import { AT_A_WALL, walk } from "./walks";

describe("pairing fleas off", () => {
  it.each(Object.keys(AT_A_WALL))("accepts every ring of a flea that will %s", (name) => {
    const grids = walk(1, 20, AT_A_WALL[name]);
    for (const [ring, after] of grids.slice(1).entries()) {
      expect(oneJumpEach(grids[ring], after).status).toBe("pass");
    }
  });

  it("strands many fleas between unrelated grids", () => {
    for (let seed = 1; seed <= 20; seed++) {
      expect(new Pairing(walk(seed, 1)[1], walk(-seed, 2)[2]).stranded).toBeGreaterThan(30);
    }
  });

  it.each([
    [0, "stayed where it was"],
    [29, "came back in on the other side"],
    [31, "not directly beside"],
  ])("names the mistake of a lone flea that goes from 0 to %i", (to, words) => {
    expect(oneJumpEach(gridOf([0]), gridOf([to])).message).toContain(words);
  });

  it("needs a move only when no other pairing will do", () => {
    const right = new Set([3]);
    expect(new Pairing(gridOf([0]), gridOf([1])).needs(right)).toBe(true);
    expect(new Pairing(gridOf([0, 31]), gridOf([1, 30])).needs(right)).toBe(false);
  });
});

describe("the assumption behind random-jumps", () => {
  it.each(Object.keys(AT_A_WALL))("holds for a flea that will %s", (name) => {
    const rings = 200;
    const hardest = WAYS.filter(({ line = 0 }) => [0, 14, 28].includes(line));
    const proofs = new Map(hardest.map((way) => [way, rings]));
    for (let seed = 1; seed <= rings; seed++) {
      const [before, after] = walk(seed, 1, AT_A_WALL[name]);
      for (const way of stillUnproven(hardest, before, after)) proofs.set(way, proofs.get(way) - 1);
    }
    const rarest = (isLine) =>
      Math.min(
        ...hardest
          .filter((way) => isLine === (way.line !== undefined))
          .map((way) => proofs.get(way)),
      );
    expect(rarest(true) / rings).toBeGreaterThan(1 / 3);
    expect(rarest(false) / rings).toBeGreaterThan(1 / 16);
  });
});

import { Random } from "@funfair/basics";
import { FRESH, landingOf } from "../../checks/grid/grid";

/** What a correct flea may do when its direction is blocked: each gives the direction to try next. */
export const AT_A_WALL = {
  redraw: (_, dice) => dice.nextInt(4),
  bounce: (direction) => direction ^ 1,
  turn: (direction) => (direction + 1) % 4,
};

/** The grids of one round, starting with the fresh one. */
export function walk(seed, rings, atWall = AT_A_WALL.redraw) {
  const dice = new Random(seed * 7919);
  const grids = [FRESH];
  while (grids.length <= rings) {
    const next = FRESH.map(() => 0);
    for (const [square, fleas] of grids.at(-1).entries()) {
      for (let flea = 0; flea < fleas; flea++) {
        let direction = dice.nextInt(4);
        while (landingOf(4 * square + direction) < 0) direction = atWall(direction, dice);
        next[landingOf(4 * square + direction)] += 1;
      }
    }
    grids.push(next);
  }
  return grids;
}

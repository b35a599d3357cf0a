import { sum } from "@funfair/checks";
import { FLEAS, FRESH, type Grid, isFresh, unoccupied } from "../grid/grid";
import { follows } from "../grid/pairing";
import { couldBeUnoccupied, FEW_DRAWS, type Results, shows } from "./results";
import { namesFullest } from "./squares";

function only<T>(items: readonly T[]): T | undefined {
  return items.length === 1 ? items[0] : undefined;
}

/**
 * Picks the grid that the results are about from all that the program's memory could stand for.
 * A grid of the ring before can match the results by chance, so two rivals mean no grid at all.
 */
export function trustedGrid(grids: readonly Grid[], results: Results): Grid | undefined {
  const givesCount = (grid: Grid): boolean => shows(results, unoccupied(grid));
  const givesSquares = (grid: Grid): boolean => namesFullest(results, grid);
  const givesBoth = (grid: Grid): boolean => givesCount(grid) && givesSquares(grid);
  const stirred = grids.filter((grid) => unoccupied(grid) > 0 && unoccupied(grid) < FLEAS);
  const whole = stirred.filter((grid) => sum(grid) === FLEAS);

  const proven = whole.filter(givesBoth);
  if (proven.length > 0) return only(proven);
  // Fleas were lost or gained. Such a grid must give both results, unless it has no rival. A whole
  // grid with the right count comes first, since the other may be that grid with a flea in the air.
  const leaky = grids.filter((grid) => sum(grid) !== FLEAS && Math.max(...grid) > 0);
  const provenLeaky = leaky.find(givesBoth);
  const isPlain = (grid: Grid): boolean => Math.max(...grid) > 1 && Math.abs(sum(grid) - FLEAS) > 1;
  if (provenLeaky && isPlain(provenLeaky) && !whole.some(givesCount)) return provenLeaky;
  // Nothing moved. The zero that says so is weak evidence, so no rival count may be in sight.
  const unmoved =
    grids.some(isFresh) &&
    shows(results, 0) &&
    (givesSquares(FRESH) || !results.figures.some(({ value }) => couldBeUnoccupied(value))) &&
    !whole.some(givesSquares);
  if (unmoved && shows(results, 1)) return FRESH;
  // Small numbers are printed for many reasons, so a tidy table matches one of them too easily.
  const halfProven = whole.filter(
    (grid) => unoccupied(grid) > 100 && (givesCount(grid) || givesSquares(grid)),
  );
  if (halfProven.length > 0) return only(halfProven);
  const isCounts = (grid: Grid): boolean =>
    Math.max(...grid) > 1 && couldBeUnoccupied(unoccupied(grid)) && sum(grid) < 2 * FLEAS;
  return (
    provenLeaky ??
    (whole.every((grid) => unoccupied(grid) <= 100)
      ? only(leaky.filter(isCounts).filter(givesCount))
      : undefined)
  );
}

/** The grids in which `fewest` to 900 fleas lie about as they do after some rings. */
export function scatterings(grids: readonly Grid[], fewest: number = FLEAS): Grid[] {
  return grids.filter(
    (grid) =>
      sum(grid) >= fewest &&
      sum(grid) <= FLEAS &&
      unoccupied(grid) >= 200 &&
      unoccupied(grid) < FLEAS / 2,
  );
}

/** The only scattering, if need be one that has lost some fleas over the walls. */
export function loneScattering(grids: readonly Grid[]): Grid | undefined {
  const whole = scatterings(grids);
  if (whole.length > 0) return only(whole);
  // A grid that lacks fewer fleas may have been seen just before the last of them landed.
  return only(scatterings(grids, 700).filter((grid) => sum(grid) < FLEAS - FEW_DRAWS));
}

/** Among several scatterings, only the one that a single ring left pairs off with the start. */
export function gridAfterOneRing(grids: readonly Grid[]): Grid | undefined {
  return only(scatterings(grids).filter((grid) => follows(FRESH, grid)));
}

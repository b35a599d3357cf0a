import { placeAmong } from "../figures/tally";
import { best } from "../lists";
import type { WantedCell } from "./key";
import { holds, labelOf } from "./labels";
import type { Cell } from "./layout";
import { type Finder, type Matcher, nameOf, type Reading, type ShownCell } from "./reading";

/** A place that is right less often than this may hold something else, so it is not quoted. */
const CONVINCING = 0.5;

/** Fewer cases than this cannot show a place, where the student's wording branches too. */
const FEWEST_CASES = 10;

/** A raw fraction is quoted without the dust of binary arithmetic. */
export function written({ places, value, text }: WantedCell): string {
  return places === "raw" ? String(Number(value.toPrecision(10))) : text;
}

/** The student's number whose label is most like the reference's, and is not in a prompt. */
function underLabel(shown: readonly Cell[], wanted: WantedCell): Cell | undefined {
  const label = labelOf(wanted);
  const shared = (cell: Cell): number => labelOf(cell).filter((word) => holds(label, word)).length;
  const results = shown.filter(({ line }) => !line.isPrompt).slice(-50);
  if (results.length === 1) return results[0];
  const closest = best(results.toReversed(), shared);
  return closest && 2 * shared(closest) > label.length ? closest : undefined;
}

/** Learns where a program shows a single number. `pick` gives that number in a case that has it. */
export function findNumber(
  readings: readonly Reading[],
  pick: (reading: Reading) => WantedCell | undefined,
  matches: Matcher,
): Finder {
  const runs = readings.flatMap((reading) => {
    const wanted = pick(reading);
    const isRight = (cell: Cell): boolean => wanted !== undefined && matches(cell, wanted);
    return wanted ? [{ figures: reading.shown, isRight }] : [];
  });
  const place = placeAmong<ShownCell>(runs);
  // A case that shows the number nowhere is plainer evidence than one that has it elsewhere.
  const hasPlainFailure = runs.some(({ figures, isRight }) => !figures.some(isRight));
  const isPlaceless = place.agreement < 1 && !hasPlainFailure && runs.length >= FEWEST_CASES;

  function find(reading: Reading): Cell[] {
    const wanted = pick(reading);
    return wanted ? place.among(reading.shown).filter((cell) => matches(cell, wanted)) : [];
  }

  function faultIn(reading: Reading): string | undefined {
    const wanted = pick(reading);
    if (!wanted) return undefined;
    const isPrinted = reading.shown.some((cell) => matches(cell, wanted));
    if (isPrinted && (!isPlaceless || find(reading).length > 0)) return undefined;
    const should = `${nameOf("answer", labelOf(wanted))} should be ${written(wanted)}`;
    const [usual] = place.agreement >= CONVINCING ? place.among(reading.shown) : [];
    const labelled = underLabel(reading.shown, wanted);
    const shown = usual ?? labelled;
    if (shown && !matches(shown, wanted)) return `${should}, but the program shows ${shown.text}.`;
    return isPrinted
      ? `${should}. That number is printed, but not in one place that holds this answer in every case.`
      : `${should}, but the program does not show that.`;
  }

  return { isAlwaysRight: !hasPlainFailure && !isPlaceless, find, faultIn };
}

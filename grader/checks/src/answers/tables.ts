/** The ways in which a table may differ from the reference's, and still be the same table. */
import { findList, type Items } from "./find-list";
import { allSame, groupBy } from "./groups";
import { areExchanged, columnLabel, isMislabelled } from "./labels";
import type { Finder, Matcher, Reading } from "./reading";

/**
 * A reading without its row 0, where that only shows the input that the table starts from. A row 0
 * that works something out, such as "0 x 5 = 0", is a loop that starts too soon.
 */
export function withoutOpeningRow(reading: Reading): Reading {
  const { shown, inputs } = reading;
  const opening = shown.find(({ line }) => {
    const [number, ...values] = line.numbers.map(({ value }) => value);
    const areGiven = values.every((value) => value === 0 || inputs.includes(value));
    return number === 0 && areGiven && Boolean(values.at(-1)) && !line.isPrompt;
  });
  return { ...reading, shown: shown.filter(({ line }) => line !== opening?.line) };
}

/** A table's columns, each with its label in the reference and in the program, where both have one. */
function labelledColumns(readings: readonly Reading[], itemsOf: Items, matches: Matcher) {
  const slots = [...groupBy(readings.flatMap(itemsOf), ({ slot }) => slot).keys()];
  const longest = readings.toSorted((a, b) => itemsOf(b).length - itemsOf(a).length)[0];
  if (!longest || slots.length < 2) return [];
  return slots.map((slot) => {
    const items: Items = (reading) => itemsOf(reading).filter((cell) => cell.slot === slot);
    const finder = findList(readings, items, matches, false);
    const [wanted, shown] = [items(longest)[0], finder.find(longest)[0]];
    if (!finder.isAlwaysRight || !wanted || !shown) return undefined;
    const isRow = shown.line.numbers.length === items(longest).length;
    const column = {
      wanted: columnLabel(wanted),
      shown: columnLabel(shown),
      family: shown.family,
      isRow,
    };
    return column.wanted.length > 0 && column.shown.length > 0 ? column : undefined;
  });
}

/** Whether a table's columns are all there, in some order or as rows, with labels that say which is which. */
export function hasLabelledColumns(
  readings: readonly Reading[],
  itemsOf: Items,
  matches: Matcher,
): boolean {
  const columns = labelledColumns(readings, itemsOf, matches);
  const labelled = columns.filter((column) => column !== undefined);
  return (
    labelled.length > 0 &&
    labelled.length === columns.length &&
    (allSame(labelled.map(({ family }) => family)) || labelled.every(({ isRow }) => isRow)) &&
    !labelled.some((one) => labelled.some((other) => isMislabelled(one, other)))
  );
}

/** The finder of a table whose numbers are right, or one that fails it for two swapped headings. */
export function withRightHeadings(
  finder: Finder,
  readings: readonly Reading[],
  itemsOf: Items,
  matches: Matcher,
): Finder {
  const columns = labelledColumns(readings, itemsOf, matches).filter((it) => it !== undefined);
  const wrong = columns.find((one) => columns.some((other) => areExchanged(one, other)));
  if (!wrong) return finder;
  const fault = `The column for "${wrong.wanted.join(" ")}" is under "${wrong.shown.join(" ")}".`;
  return {
    ...finder,
    isAlwaysRight: false,
    faultIn: (it) => (itemsOf(it).length > 0 ? fault : undefined),
  };
}

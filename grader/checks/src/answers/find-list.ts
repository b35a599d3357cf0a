import { counted } from "@funfair/engine";
import { best, range } from "../lists";
import { findNumber, written } from "./find-number";
import { allSame, groupBy } from "./groups";
import type { WantedCell } from "./key";
import { isSameLabel, labelOf } from "./labels";
import type { Cell } from "./layout";
import {
  type Choice,
  choicesFor,
  commonChoices,
  keepsRowsWhole,
  type ListCase,
} from "./list-match";
import { type Finder, type Matcher, nameOf, type Reading } from "./reading";

/** Gives the items of a list in one case. */
export type Items = (reading: Reading) => readonly WantedCell[];

const MOST_QUOTED = 12;

/** A list of a few numbers may be different things, which a student labels and orders freely. */
export const MOST_LABELLED = 6;

function quoted(items: readonly WantedCell[]): string {
  const more = items.length > MOST_QUOTED ? ", …" : "";
  return items.slice(0, MOST_QUOTED).map(written).join(", ") + more;
}

/** How many of the items, from the first on, these cells show. */
function rightAtStart(cells: readonly Cell[], items: readonly WantedCell[], matches: Matcher) {
  const wrong = items.findIndex((item, at) => !cells[at] || !matches(cells[at], item));
  return wrong < 0 ? items.length : wrong;
}

function difference(
  shown: readonly Cell[],
  items: readonly WantedCell[],
  matches: Matcher,
): string {
  const [first] = items;
  if (!first) return `The list should be empty here, but the program shows ${shown[0]?.text}.`;
  const isTable = !allSame(items.map(({ slot }) => slot));
  const name = isTable ? "The table" : nameOf("list", labelOf(first));
  const should = `${name} should have ${counted(items.length, "number")}: ${quoted(items)}.`;
  const at = rightAtStart(shown, items, matches);
  const [item, cell] = [items[at], shown[at]];
  if (shown.length === 0) return `${should} The program does not show them in that order.`;
  if (item && cell) {
    return `${should} Number ${at + 1} should be ${written(item)}, but the program shows ${cell.text}.`;
  }
  if (item) return `${should} The program stops before ${written(item)}.`;
  return cell ? `${should} The program goes on with ${cell.text}.` : should;
}

/** Learns where a program shows a list, which must keep its order and its length. */
export function findList(
  readings: readonly Reading[],
  itemsOf: Items,
  matches: Matcher,
  isGrid: boolean,
): Finder {
  function caseOf(reading: Reading): ListCase {
    const items = itemsOf(reading);
    const isItem = (cell: Cell, at: number): boolean => matches(cell, items[at] as WantedCell);
    const allows = (choice: Choice): boolean => !isGrid || keepsRowsWhole(reading.shown, choice);
    return { cells: reading.shown, length: items.length, isItem, allows };
  }
  const cases = readings.map(caseOf);
  const { choices, suitAll } = commonChoices(cases);
  // A case that shows the list nowhere is plainer evidence than one that has it elsewhere.
  const isPlaceless = !suitAll && cases.every((each) => choicesFor(each).length > 0);

  function likeliest(reading: Reading): Cell[] {
    const items = itemsOf(reading);
    const results = reading.shown.filter(({ line }) => !line.isPrompt || !line.hasWords);
    const candidates: Cell[][] = [
      reading.shown.filter(({ slot }) => choices[0]?.get(slot)),
      ...[...groupBy(results, ({ family }) => family).values()].reverse(),
      ...[...groupBy(results, ({ slot }) => slot).values()].reverse(),
    ];
    const likeness = (cells: readonly Cell[]): number =>
      rightAtStart(cells, items, matches) + (cells.length === items.length ? 1 : 0);
    return best(candidates, likeness) ?? [];
  }

  function find(reading: Reading): Cell[] {
    const [choice] = choices.flatMap((each) => choicesFor(caseOf(reading), each));
    return reading.shown.filter(({ slot }) => choice?.get(slot)).slice(0, 1);
  }

  function faultIn(reading: Reading): string | undefined {
    if (suitAll && readings.includes(reading)) return undefined;
    const starts = isPlaceless ? choices : [undefined];
    if (starts.some((start) => choicesFor(caseOf(reading), start).length > 0)) return undefined;
    return difference(likeliest(reading), itemsOf(reading), matches);
  }

  return { isAlwaysRight: suitAll, find, faultIn };
}

/** Whether a short list of fixed length is all there, with each item under a label of its own. */
export function isLabelledApart(
  readings: readonly Reading[],
  itemsOf: Items,
  matches: Matcher,
): boolean {
  const lengths = readings.map((reading) => itemsOf(reading).length);
  const [length = 0] = lengths;
  const areEchoes = readings.every((it) => itemsOf(it).every((c) => it.inputs.includes(c.value)));
  if (!allSame(lengths) || length > MOST_LABELLED || areEchoes) return false;
  const finders = range(0, length - 1).map((at) =>
    findNumber(readings, (reading) => itemsOf(reading)[at], matches),
  );
  return (
    finders.every(({ isAlwaysRight }) => isAlwaysRight) &&
    readings.every((reading) => {
      const labels = finders.flatMap(({ find }) => find(reading).slice(0, 1)).map(labelOf);
      return labels.every((label, at) => labels.findIndex((it) => isSameLabel(it, label)) === at);
    })
  );
}

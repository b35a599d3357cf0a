/**
 * Finds a list in a student's output. The list is all that some slots hold, so further columns and
 * further lines cost nothing, while an item too many, too few or out of order does not go unseen.
 */
import { groupBy } from "./groups";
import type { Cell } from "./layout";

/** For each slot that has been met, whether it is part of the list. */
export type Choice = ReadonlyMap<string, boolean>;

type Slotted = Pick<Cell, "slot">;

/** One run, and the list that it should show. */
export interface ListCase<Item = Cell> {
  cells: readonly Item[];
  length: number;
  isItem(cell: Item, at: number): boolean;
  /** Refuses a choice that holds the list, but will not do for another reason. */
  allows?(choice: Choice): boolean;
}

const MOST = { choices: 24, steps: 200_000 };

/** Where a row is itself a list, only its label may be left out. */
export function keepsRowsWhole(cells: readonly Cell[], choice: Choice): boolean {
  const beyondLabels = cells.filter(({ column }) => column > 0);
  return [...groupBy(beyondLabels, ({ family, run }) => `${family} ${run}`).values()].every(
    (run) => new Set(run.map(({ slot }) => choice.get(slot))).size === 1,
  );
}

/** The ways to carry a choice on, so that its slots hold just the list in this run too. */
export function choicesFor<Item extends Slotted>(
  { cells, length, isItem, allows }: ListCase<Item>,
  start: Choice = new Map(),
): Choice[] {
  const found: Choice[] = [];
  let steps = 0;
  function search(from: number, matched: number, choice: Map<string, boolean>): void {
    let items = matched;
    for (let at = from; at < cells.length; at++) {
      steps += 1;
      const isHopeless = length - items > cells.length - at;
      if (isHopeless || steps > MOST.steps || found.length >= MOST.choices) return;
      const cell = cells[at] as Item;
      const taken = choice.get(cell.slot);
      if (taken === false) continue;
      const fits = items < length && isItem(cell, items);
      if (taken && !fits) return;
      if (taken) items += 1;
      else {
        if (fits) search(at + 1, items + 1, new Map(choice).set(cell.slot, true));
        choice.set(cell.slot, false);
      }
    }
    if (items === length && (allows?.(choice) ?? true)) found.push(choice);
  }
  search(0, 0, new Map(start));
  return found;
}

/** The choices that suit the most runs, and whether they suit all. Long lists say most, and go first. */
export function commonChoices<Item extends Slotted>(
  cases: readonly ListCase<Item>[],
  start: Choice = new Map(),
): { choices: Choice[]; suitAll: boolean } {
  let choices: Choice[] = [start];
  let suitAll = true;
  for (const each of cases.toSorted((a, b) => b.length - a.length)) {
    const further = choices.flatMap((choice) => choicesFor(each, choice));
    if (further.length > 0) choices = further.slice(0, MOST.choices);
    else suitAll = false;
  }
  return { choices, suitAll };
}

/**
 * In a menu or a loop, each item of a list is the reply to one line. So an item is known by when it
 * comes, and a program may show it again, as one does that shows the balance after every choice.
 */
import { count } from "../lists";
import type { Items } from "./find-list";
import { written } from "./find-number";
import { allSame, groupBy } from "./groups";
import type { WantedCell } from "./key";
import type { Cell } from "./layout";
import type { Finder, Matcher, Reading } from "./reading";

const wordingOf = ({ line }: Cell): string =>
  line.gaps.join("#") + line.numbers.map(({ text }) => text);

/** The numbers of a run by how many of the handout's lines had been read, without those of its menu. */
function repliesIn({ shown, turns }: Reading): Map<number, Cell[]> {
  const turnOf = ({ line }: Cell): number => count(turns, (turn) => turn < line.turn);
  const menu = new Set(
    shown.filter((cell) => turnOf(cell) === 0 && cell.line.isPrompt).map(wordingOf),
  );
  return groupBy(
    shown.filter((cell) => turnOf(cell) === 0 || !menu.has(wordingOf(cell))),
    turnOf,
  );
}

/** Learns where a program shows a list whose items are replies, if the list is of that kind. */
export function findReplies(
  readings: readonly Reading[],
  itemsOf: Items,
  matches: Matcher,
): Finder | undefined {
  const byTurn = readings.map((reading) => groupBy(itemsOf(reading), ({ line }) => line.turn));
  const areReplies = byTurn.every((turns) =>
    [...turns.values()].every(({ length }) => length === 1),
  );
  if (!areReplies || allSame(byTurn.flatMap((turns) => [...turns.keys()]))) return undefined;
  const showing = (replies: Map<number, Cell[]>, item: WantedCell): Cell[] =>
    (replies.get(item.line.turn) ?? []).filter((cell) => matches(cell, item));
  const right = new Map(
    readings.flatMap((reading) => {
      const replies = repliesIn(reading);
      return reading.wanted
        .flat()
        .flatMap((item) => showing(replies, item).map((cell) => [cell, item] as const));
    }),
  );
  const rightBySlot = groupBy([...right], ([{ slot }]) => slot);
  // A place that is seldom right holds something else, such as an echo.
  const places = new Set(
    [
      ...groupBy(
        readings.flatMap(({ shown }) => shown),
        ({ slot }) => slot,
      ),
    ]
      .filter(([, cells]) => 2 * count(cells, (cell) => right.has(cell)) > cells.length)
      .map(([slot]) => slot),
  );

  /** A menu may have results of several kinds, and show the latest of any of them again. */
  function isStray(cell: Cell, turn: number, all: readonly WantedCell[]): boolean {
    const kinds = new Set(rightBySlot.get(cell.slot)?.map(([, { slot }]) => slot));
    const sofar = all.filter(({ line }) => line.turn <= turn);
    const latest = [...groupBy(sofar, ({ slot }) => slot).values()].flatMap((items) =>
      items.filter(({ line }) => line.turn === items.at(-1)?.line.turn),
    );
    // Until the reference has shown a result of this kind, its value is not known.
    const isKnown = [...kinds].every((kind) => latest.some(({ slot }) => slot === kind));
    return isKnown && !latest.some((item) => matches(cell, item));
  }

  function faultIn(reading: Reading): string | undefined {
    const replies = repliesIn(reading);
    const missing = itemsOf(reading).find((item) => showing(replies, item).length === 0);
    if (missing) {
      return `The reply to line ${missing.line.turn} of the input should show ${written(missing)}, but it does not.`;
    }
    const all = reading.wanted.flat().sort((a, b) => a.order - b.order);
    for (const [turn, cells] of replies) {
      const stray = cells.find((cell) => places.has(cell.slot) && isStray(cell, turn, all));
      if (stray) {
        return `The reply to line ${turn} of the input shows ${stray.text}, which is no result there.`;
      }
    }
    return undefined;
  }

  return { isAlwaysRight: !readings.some(faultIn), find: () => [], faultIn };
}

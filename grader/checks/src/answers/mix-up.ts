import { written } from "./find-number";
import type { AnswerKey } from "./key";
import { isMislabelled, isSameLabel, labelOf } from "./labels";
import type { Cell } from "./layout";
import { type Finder, nameOf, type Reading, type ShownCell } from "./reading";

/** Labels are compared only among this many answers; more are rows of a table with named rows. */
const MOST_LABELS = 16;

/** Finds an answer under another's label, or two that only their order tells apart and are swapped. */
export function mixUpIn(
  key: AnswerKey,
  finders: readonly Finder[],
  reading: Reading,
): string | undefined {
  const answers = key.answers.flatMap(({ counts }, at) => {
    const cell = reading.wanted[at]?.[0];
    return cell ? [{ cell, counts, at }] : [];
  });
  if (answers.length < 2) return undefined;
  const located = answers.slice(0, MOST_LABELS).map(({ cell, counts, at }) => {
    const cells = finders[at]?.find(reading) ?? [];
    return { cell, counts, cells, wanted: labelOf(cell), labels: cells.map(labelOf) };
  });
  const shownAt = located.flatMap(({ cells }) => cells);
  const beside = ([cell]: readonly Cell[]): string =>
    reading.shown
      .filter((it) => it.line === cell?.line && !shownAt.includes(it))
      .map(({ text }) => text)
      .join();
  const position = (cell: Cell): number => reading.shown.indexOf(cell as ShownCell);
  for (const one of located.filter(({ counts, cells }) => counts && cells.length > 0)) {
    for (const other of located.filter(({ cell }) => cell.value !== one.cell.value)) {
      const rival = { wanted: other.wanted, shown: other.labels[0], beside: beside(other.cells) };
      if (
        one.labels.every((shown) =>
          isMislabelled({ wanted: one.wanted, shown, beside: beside(one.cells) }, rival),
        )
      ) {
        const under = one.labels[0]?.join(" ");
        return `${nameOf("answer", one.wanted)} is ${written(one.cell)}, but the program shows that under "${under}".`;
      }
      const [first = []] = one.labels;
      const isSwapped =
        one.cell.order < other.cell.order &&
        other.cells.length > 0 &&
        isSameLabel(one.wanted, other.wanted) &&
        [...one.labels, ...other.labels].every((label) => isSameLabel(label, first)) &&
        Math.min(...one.cells.map(position)) > Math.max(...other.cells.map(position));
      if (isSwapped) return `${written(one.cell)} should come before ${written(other.cell)}.`;
    }
  }
  return undefined;
}

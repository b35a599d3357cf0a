import { written } from "./find-number";
import type { AnswerKey } from "./key";
import {
  areExchanged,
  headingOf,
  holds,
  isMislabelled,
  isSameLabel,
  labelOf,
  telling,
} from "./labels";
import type { Cell } from "./layout";
import { type Finder, type Matcher, nameOf, type Reading, type ShownCell } from "./reading";

/** Labels are compared only among this many answers; more are rows of a table with named rows. */
const MOST_LABELS = 16;

/** The words that label this answer and no other. `found` has the cells of all the answers. */
function ownLabel(cell: Cell, found: readonly Cell[]): string[] {
  const { line, column } = cell;
  const [lead = "", trail = ""] = line.gaps.slice(column);
  const hasAnswerAt = (at: number): boolean =>
    found.some((other) => other.line === line && other.column === at);
  // In "Year 9: 250", the word belongs to the 9.
  const isInRow =
    column === 1 &&
    /^\s*\p{L}+ $/u.test(line.gaps[0] ?? "") &&
    !/\p{L}/u.test(line.gaps.slice(1).join(""));
  // In "They meet at 2, 5", the words tell nothing of the second answer.
  const isBare = hasAnswerAt(column - 1) && !/\p{L}/u.test(lead + trail);
  // In "The best and the second best are 9 and 7", they name both answers.
  const isShared =
    hasAnswerAt(column + 1) && /\p{L}(,| and| &) \p{L}/u.test(lead) && telling(trail).length === 0;
  return isInRow || ((isBare || isShared) && !headingOf(cell)) ? [] : labelOf(cell);
}

/** Finds an answer under another's label, or two that only their order tells apart and are swapped. */
export function mixUpIn(
  key: AnswerKey,
  finders: readonly Finder[],
  reading: Reading,
): string | undefined {
  const answers = key.answers.flatMap(({ counts, isList }, at) => {
    const cell = reading.wanted[at]?.[0];
    return cell ? [{ cell, counts, isList, at }] : [];
  });
  if (answers.length < 2) return undefined;
  const placed = answers
    .slice(0, MOST_LABELS)
    .map((answer) => ({ ...answer, cells: finders[answer.at]?.find(reading) ?? [] }));
  const found = placed.flatMap(({ cells }) => cells);
  const located = placed.map((answer) => ({
    ...answer,
    wanted: labelOf(answer.cell),
    labels: answer.cells.map((it) => ownLabel(it, found)),
  }));
  const beside = ([cell]: readonly Cell[]): string =>
    reading.shown
      .filter((it) => it.line === cell?.line && !found.includes(it))
      .map(({ text }) => text)
      .join();
  const position = (cell: Cell): number => reading.shown.indexOf(cell as ShownCell);
  for (const one of located.filter(({ counts, cells }) => counts && cells.length > 0)) {
    for (const other of located.filter(({ cell }) => cell.value !== one.cell.value)) {
      // A column and its total may well share a name.
      const isWrong = one.isList === other.isList ? isMislabelled : areExchanged;
      const rival = { wanted: other.wanted, shown: other.labels[0], beside: beside(other.cells) };
      if (
        one.labels.every((shown) =>
          isWrong({ wanted: one.wanted, shown, beside: beside(one.cells) }, rival),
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

/**
 * Finds an answer that is right only on the way, in a running total or a table's last row, while the
 * result that follows has the reference's own label and is wrong.
 */
export function wrongAtEndIn(
  key: AnswerKey,
  finders: readonly Finder[],
  reading: Reading,
  matches: Matcher,
): string | undefined {
  const last = reading.turns.at(-1) ?? -1;
  const found = finders.map(({ find }) => find(reading));
  const { shown } = reading;
  const isWorking = (cell: Cell): boolean =>
    cell.line.turn <= last ||
    shown.some(({ slot, line }) => slot === cell.slot && line !== cell.line);
  for (const [at, { counts, isList }] of key.answers.entries()) {
    const [wanted] = reading.wanted[at] ?? [];
    const cells = found[at] ?? [];
    if (!counts || isList || !wanted || cells.length === 0 || !cells.every(isWorking)) continue;
    const label = labelOf(wanted);
    const results = shown
      .slice(shown.findLastIndex((cell) => cells.includes(cell)))
      .filter((cell) => !isWorking(cell) && !reading.inputs.includes(cell.value))
      .filter((cell) => label.length > 0 && label.every((word) => holds(labelOf(cell), word)));
    const [wrong] = results;
    const isOther = (cell: Cell): boolean => found.flat().includes(cell) || matches(cell, wanted);
    if (wrong && !results.some(isOther)) {
      return `${nameOf("answer", label)} should be ${written(wanted)}, but the program ends by showing ${wrong.text}.`;
    }
  }
  return undefined;
}

/** Decides which of the reference's numbers are answers. */
import { allSame, clusters, groupBy } from "./groups";
import { holds, labelOf } from "./labels";
import type { Cell } from "./layout";
import { joined, type ReadCase, type Series } from "./series";

/** A table with this many columns side by side is a grid, in which every column counts. */
export const NARROWEST_GRID = 5;

const isWorked = ({ role }: Series): boolean => role === "worked out";
const isInPrompt = ({ byCase }: Series): boolean => byCase.flat().every((it) => it.line.isPrompt);

/** Whether rows of two series take turns, as "3 is odd" and "4 is even" do. */
function alternate(a: Series, b: Series, cases: readonly ReadCase[]): boolean {
  const [ofA, ofB] = [a.first.family, b.first.family];
  if (ofA === ofB || !(a.isList || b.isList)) return false;
  if (a.byCase.every(({ length }, at) => length === b.byCase[at]?.length)) return false;
  const letterOf = ({ family }: Cell): string => (family === ofA ? "a" : family === ofB ? "b" : "");
  return cases.some(({ cells }) => /ab+a|ba+b/.test(cells.map(letterOf).join("")));
}

/** A column whose wording changes from row to row is an echo or a counter only when seen whole. */
function withWholeColumns(all: readonly Series[], cases: readonly ReadCase[]): Series[] {
  const columns = clusters(
    all.filter(isWorked),
    (a, b) => a.first.column === b.first.column && alternate(a, b, cases),
  );
  const wholes = columns.map((parts) => ({ parts, whole: joined(parts, cases) }));
  const demoted = wholes.filter(({ whole }) => !isWorked(whole));
  const kept = all.filter((series) => !demoted.some(({ parts }) => parts.includes(series)));
  return [...kept, ...demoted.map(({ whole }) => whole)];
}

/** A bare table is worked out as a whole if it is a grid, or holds the inputs in another order. */
function wholeTables(all: readonly Series[], cases: readonly ReadCase[]): Series[] {
  const bare = all.filter(({ isList, first }) => isList && !first.line.hasWords);
  return [...groupBy(bare, ({ first }) => `${first.family} ${first.run}`).values()]
    .filter(
      (columns) => columns.length >= NARROWEST_GRID || columns.every(({ role }) => role === "echo"),
    )
    .filter((columns) => isWorked(joined(columns, cases)))
    .flat();
}

/**
 * A number may be fixed, or an echo, within each branch, and still be chosen by the input: "Child
 * ticket: 5" or "Adult ticket: 9". Branches are one answer if their labels are much alike.
 */
function branches(all: readonly Series[], cases: readonly ReadCase[]): Series[] {
  const needsLabel = all.some(isWorked);
  const singles = all.filter(({ isList, byCase }) => !isList && byCase.some((it) => !it.length));
  const labels = new Map(singles.map((series) => [series, labelOf(series.first)]));
  const fromEnd = ({ first }: Series): number => first.line.numbers.length - first.column;
  const exclusive = (a: Series, b: Series): boolean =>
    a.byCase.every(({ length }, at) => length === 0 || b.byCase[at]?.length === 0);
  function alike(a: Series, b: Series): boolean {
    if (a.spot.item !== b.spot.item || (isWorked(a) && isWorked(b))) return false;
    const [one = [], other = []] = [labels.get(a), labels.get(b)];
    const shared = one.filter((word) => holds(other, word)).length;
    if (shared > 0 && 2 * shared >= Math.max(one.length, other.length)) return true;
    return !needsLabel && a.role === b.role && fromEnd(a) === 1 && fromEnd(b) === 1;
  }
  const groups: Series[][] = [];
  for (const series of singles) {
    const group = groups.find(
      (it) => it.every((each) => exclusive(each, series)) && it.some((each) => alike(each, series)),
    );
    if (group) group.push(series);
    else groups.push([series]);
  }
  return groups
    .filter(({ length }) => length > 1)
    .map((group) => joined(group, cases))
    .filter(isWorked);
}

/** Whether later lines repeat a series, as "After" does the values of "Before" in a swap. */
function isShownAgain(
  series: Series,
  among: readonly Series[],
  cases: readonly ReadCase[],
): boolean {
  const others = among.filter(({ first }) => first.family !== series.first.family);
  return cases.every(({ cells }, at) => {
    const later = others.flatMap(({ byCase }) => byCase[at] ?? []);
    return series.byCase[at]?.every((cell) =>
      later.some((it) => it.value === cell.value && cells.indexOf(it) > cells.indexOf(cell)),
    );
  });
}

function whereOutputVaries(all: readonly Series[], cases: readonly ReadCase[]): Series[] {
  const merged = branches(all, cases);
  const isMerged = ({ spot }: Series): boolean =>
    merged.some((it) => it.spot.item === spot.item && it.spot.slots.includes(spot.slots[0] ?? ""));
  const worked = new Set([...all.filter(isWorked), ...wholeTables(all, cases)]);
  const answers = [...[...worked].filter((series) => !isMerged(series)), ...merged];
  const unasked = all.filter((series) => !isInPrompt(series));
  // A count of rows only numbers them, but 1, 2, 3 on their own are what was asked for.
  const counts = unasked.filter(
    ({ role, first }) =>
      role === "counter" &&
      all.every((other) => other.first === first || other.first.family !== first.family) &&
      (!first.line.hasWords || first.slot.endsWith("run 0")) &&
      !answers.some(({ isList }) => isList),
  );
  if (answers.length > 0) return [...answers, ...counts];
  const plain = (among: readonly Series[]): Series[] =>
    among.filter(({ role }) => role === "echo" || role === "counter");
  if (counts.length > 0) return counts;
  const echoes =
    plain(unasked).length > 0 ? plain(unasked) : all.filter(({ role }) => role === "echo");
  return echoes.filter((series) => !isShownAgain(series, echoes, cases));
}

/** With nothing to vary, a table counts whole. So does a number that the source does not spell out. */
function whereOutputIsFixed(all: readonly Series[], written: readonly number[]): Series[] {
  const asksAtAll = all.some(({ first }) => first.line.turn > 0);
  const results = all.filter(
    (series) =>
      !(asksAtAll && series.first.line.turn === 0) &&
      !(isInPrompt(series) && series.role !== "worked out" && series.first.line.hasWords),
  );
  const own = results.filter(({ role }) => role !== "echo");
  const table = own.findIndex(({ isList }) => isList);
  const worked = own.filter(
    ({ isList, first }, at) =>
      isList || !first.line.hasWords || (at > table && !written.includes(first.value)),
  );
  return [worked, own, results].find(({ length }) => length > 0) ?? [];
}

/** The columns of one table, and rows that take turns, become one list. */
export function asAnswers(chosen: readonly Series[], cases: readonly ReadCase[]): Series[] {
  const together = (a: Series, b: Series): boolean =>
    (a.isList && b.isList && a.first.family === b.first.family && a.first.line === b.first.line
      ? a.byCase.some((cells) => !allSame(cells.map(({ line }) => line)))
      : false) ||
    (a.spot.item === undefined && b.spot.item === undefined && alternate(a, b, cases));
  return clusters(chosen, together).map((parts) => joined(parts, cases));
}

/** The series that are answers. `written` has the numbers that the reference's source spells out. */
export function chooseAnswers(
  all: readonly Series[],
  cases: readonly ReadCase[],
  written: readonly number[],
): Series[] {
  const isFixed = allSame(cases.map(({ cells }) => cells.map(({ text }) => text).join(" ")));
  return isFixed
    ? whereOutputIsFixed(all, written)
    : whereOutputVaries(withWholeColumns(all, cases), cases);
}

import { range } from "../lists";
import { allSame, groupBy } from "./groups";
import type { Cell } from "./layout";

/** One run of the reference, as far as its numbers go. */
export interface ReadCase {
  cells: readonly Cell[];
  /** The numbers that it was given, in order. */
  inputs: readonly number[];
  /** The numbers on each line that it read. */
  typed: readonly (readonly number[])[];
}

/** Where some of the reference's numbers are: all that these slots hold, or the one at `item`. */
export interface Spot {
  slots: string[];
  item?: number;
}

/** Why a number is printed. Only what is worked out has to be an answer. */
export type Role = "worked out" | "echo" | "counter" | "constant";

/** What one spot holds over all the cases. */
export interface Series {
  spot: Spot;
  /** Its cells in each case. */
  byCase: Cell[][];
  first: Cell;
  isList: boolean;
  role: Role;
}

/** An echo begins within this many inputs, and takes one of each record of up to this many. */
const ECHO = { furthestStart: 40, widestStride: 6 };

/** A few numbers side by side may be a row of different things, such as hours, rate and pay. */
const LONGEST_MIXED_ROW = 4;

/** The cells of one run that are at a spot. */
export function cellsAt({ slots, item }: Spot, cells: readonly Cell[]): Cell[] {
  const all = cells.filter(({ slot }) => slots.includes(slot));
  return item === undefined ? all : all.slice(item, item + 1);
}

/** An echo repeats the same inputs in every case, or else the line that was just typed. */
function isEcho(byCase: readonly Cell[][], cases: readonly ReadCase[]): boolean {
  const follows = (start: number, stride: number): boolean =>
    byCase.every((cells, at) =>
      cells.every(({ value }, item) => cases[at]?.inputs.at(start + item * stride) === value),
    );
  const justTyped = byCase.every((cells, at) =>
    cells.every(({ value, line }) => String(cases[at]?.typed[line.turn - 1]) === String(value)),
  );
  const inOrder = (start: number): boolean =>
    range(0, start < 0 ? 0 : ECHO.widestStride).some((stride) => follows(start, stride));
  return justTyped || range(-ECHO.widestStride, ECHO.furthestStart).some(inOrder);
}

/** A question may be numbered in a way that stands still after a refusal, begins again or counts down. */
function numbersQuestions(byCase: readonly Cell[][]): boolean {
  const isQuestion = ({ line }: Cell): boolean =>
    line.isPrompt && /[:?>=]\s*$/.test(line.gaps.at(-1) ?? "");
  const follows = ({ value }: Cell, at: number, cells: readonly Cell[]): boolean =>
    value === cells[0]?.value || [-1, 0, 1].includes(value - (cells[at - 1]?.value ?? value));
  return (
    byCase.some(({ length }) => length > 1) &&
    byCase.every((cells) => cells.every(isQuestion) && cells.every(follows))
  );
}

function roleOf(byCase: readonly Cell[][], cases: readonly ReadCase[]): Role {
  const lists = byCase.filter(({ length }) => length > 0).map((it) => it.map(({ value }) => value));
  if (isEcho(byCase, cases)) return "echo";
  if (allSame(lists.flat())) return "constant";
  if (numbersQuestions(byCase)) return "counter";
  const start = lists[0]?.[0] === 0 ? 0 : 1;
  if (lists.every((list) => list.every((value, at) => value === start + at))) return "counter";
  return allSame(lists.map(String)) ? "constant" : "worked out";
}

/** Follows a spot, which some case must have, through all the cases. */
export function seriesAt(spot: Spot, cases: readonly ReadCase[]): Series {
  const byCase = cases.map(({ cells }) => cellsAt(spot, cells));
  const first = byCase.find(({ length }) => length > 0)?.[0] as Cell;
  const isList = byCase.some(({ length }) => length > 1);
  return { spot, byCase, first, isList, role: roleOf(byCase, cases) };
}

/** Two numbers side by side are two things, and so are a few of which only some are worked out. */
function takenApart(whole: Series, cases: readonly ReadCase[]): Series[] {
  const present = whole.byCase.filter(({ length }) => length > 0);
  const length = present[0]?.length ?? 0;
  const isRow = present.every((it) => it.length === length && allSame(it.map(({ line }) => line)));
  if (!isRow || length === 1 || length > LONGEST_MIXED_ROW) return [whole];
  const items = range(0, length - 1).map((item) => seriesAt({ ...whole.spot, item }, cases));
  const isMixed = !allSame(items.map(({ role }) => role === "worked out"));
  return length === 2 || isMixed ? items : [whole];
}

/** Every series of the reference's output. */
export function allSeries(cases: readonly ReadCase[]): Series[] {
  const cells = cases.flatMap((each) => each.cells);
  return [...groupBy(cells, ({ slot }) => slot).keys()].flatMap((slot) =>
    takenApart(seriesAt({ slots: [slot] }, cases), cases),
  );
}

/** Several series as one. */
export function joined(parts: readonly Series[], cases: readonly ReadCase[]): Series {
  const [only] = parts;
  if (only && parts.length === 1) return only;
  const slots = [...new Set(parts.flatMap(({ spot }) => spot.slots))];
  return seriesAt({ slots, item: only?.spot.item }, cases);
}

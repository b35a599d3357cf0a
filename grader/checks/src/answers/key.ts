import { wordsOf } from "../text/lines";
import { readNumbers } from "../text/numbers";
import { asAnswers, chooseAnswers, NARROWEST_GRID } from "./choose";
import { groupBy } from "./groups";
import { holds, labelOf } from "./labels";
import { type Cell, cellReader, type Layout, readRuns } from "./layout";
import { linesIn } from "./lines";
import type { Places, Wanted } from "./precision";
import { allSeries, cellsAt, type ReadCase, type Series, type Spot } from "./series";

/** One of the reference's answers: a number, or a list or table of them. */
export interface Answer extends Spot {
  /** The words that label it in most cases. */
  label: string;
  isList: boolean;
  /** Set for a table whose rows are lists, so that a further column is a mistake. */
  isGrid: boolean;
  /** Whether the check asks for it. The others are known so that their labels are. */
  counts: boolean;
}

/** How to read the answers out of any output of the reference. It is plain JSON data. */
export interface AnswerKey {
  layout: Layout;
  answers: Answer[];
  /** How closely each slot's numbers are given. */
  places: [slot: string, places: Places][];
}

/** What the reference was given in one case, and what it printed. */
export interface Example {
  /** What was printed before each line of input, and after the last. */
  texts: readonly string[];
  typed: readonly string[];
  /** Its arguments and files, as text. */
  supplied: string;
}

/** What the reference's source shows about its numbers. */
export interface SourceHints {
  /** The numbers that are written in it. */
  written: readonly number[];
  /** Whether it rounds anything. */
  rounds: boolean;
}

/** Nobody rounds to this many decimals, so such a number is as the arithmetic left it. */
const RAW_DECIMALS = 7;
const FLOAT_DECIMALS = 5;

const valuesIn = (text: string): number[] => readNumbers(text, "list").map(({ value }) => value);

function placesOf(cells: readonly Cell[], rounds: boolean): Places {
  const decimals = [...new Set(cells.map((cell) => cell.decimals))];
  const most = Math.max(...decimals);
  const areWhole = cells.every(({ value }) => Number.isInteger(value));
  if (most === 0 || (areWhole && most === 1)) return "whole";
  // A float shows fewer decimals the larger it is, where a format always shows as many.
  const isFloat = most >= FLOAT_DECIMALS && decimals.length > 1;
  return most >= RAW_DECIMALS || isFloat || !rounds ? "raw" : most;
}

function commonLabel({ byCase }: Series): string[] {
  const labels = byCase.flatMap((cells) => cells.slice(0, 1)).map(labelOf);
  const common = [...groupBy(labels.flat(), String)].filter(
    ([, uses]) => 2 * uses.length > labels.length,
  );
  return common.map(([word]) => word);
}

function isGrid({ spot, byCase }: Series): boolean {
  const runs = groupBy(byCase.flat(), ({ family, run }) => `${family} ${run}`);
  return (
    spot.slots.length >= NARROWEST_GRID &&
    [...runs.values()].some((cells) => new Set(cells.map((it) => it.slot)).size >= NARROWEST_GRID)
  );
}

/** Whether an author's label, such as "total cost", names a series. */
function isNamed(series: Series, name: string): boolean {
  const label = commonLabel(series);
  const near = [...label, ...wordsOf(series.first.line.gaps.join(" "))];
  const words = wordsOf(name);
  return words.some((word) => holds(label, word)) && words.every((word) => holds(near, word));
}

/** The series that a label picks: answers before other numbers, and the closest label among them. */
function picked(name: string, answers: readonly Series[], all: readonly Series[]): Series[] {
  const amongAnswers = answers.filter((series) => isNamed(series, name));
  const named = amongAnswers.length > 0 ? amongAnswers : all.filter((it) => isNamed(it, name));
  const exact = named.filter((it) => commonLabel(it).every((word) => holds(wordsOf(name), word)));
  return exact.length > 0 ? exact : named;
}

/**
 * Finds the reference's answers by how its output varies over the examples. With `names`, only the
 * numbers under those labels count, and `unknown` has the names that label nothing.
 */
export function answerKey(
  examples: readonly Example[],
  { written, rounds }: SourceHints,
  names?: readonly string[],
): { key: AnswerKey; unknown: string[] } {
  const runs = examples.map(({ texts }) => texts);
  const commasSeparate = runs.flat().some((text) => /\d,(\d\d?(?!\d)|\d{4})|\d{4},\d/.test(text));
  const { layout, cells } = readRuns(runs, commasSeparate ? "list" : "point");
  const cases = examples.map(({ typed, supplied }, at): ReadCase => {
    const lines = typed.map(valuesIn);
    return {
      cells: cells[at] ?? [],
      typed: lines,
      inputs: [...valuesIn(supplied), ...lines.flat()],
    };
  });
  const all = allSeries(cases);
  const chosen = chooseAnswers(all, cases, written);
  const picks = names?.map((name) => picked(name, chosen, all));
  const counted = [...new Set(picks?.flat() ?? chosen)];
  const others = chosen.filter((series) => !counted.includes(series));
  const answersOf = (some: readonly Series[], counts: boolean): Answer[] =>
    asAnswers(some, cases).map((series) => ({
      ...series.spot,
      label: commonLabel(series).join(" "),
      isList: series.isList,
      isGrid: isGrid(series),
      counts,
    }));
  const answers = [...answersOf(counted, true), ...answersOf(others, false)];
  const places = answers.flatMap((answer) => {
    const held = cells.flatMap((each) => cellsAt(answer, each));
    return [...groupBy(held, ({ slot }) => slot)].map(([slot, own]): [string, Places] => [
      placeName(slot, answer),
      placesOf(own, rounds),
    ]);
  });
  const unknown = names?.filter((_, at) => picks?.[at]?.length === 0) ?? [];
  return { key: { layout, answers, places }, unknown };
}

function placeName(slot: string, { item }: Spot): string {
  return item === undefined ? slot : `${slot} item ${item}`;
}

/** A number that the student must show, and where the reference printed it. */
export type WantedCell = Cell & Wanted & { order: number };

/**
 * Gives the function that reads each answer's numbers out of an output of the reference.
 * `unrounded` is the same output with more decimals, where that is known.
 */
export function answerReader(
  key: AnswerKey,
): (texts: readonly string[], unrounded?: readonly string[]) => WantedCell[][] {
  const { notation } = key.layout;
  const [read, places] = [cellReader(key.layout), new Map(key.places)];
  return (texts, unrounded = []) => {
    const cells = read(linesIn(texts, notation));
    const exact = linesIn(unrounded, notation).flatMap(({ numbers }) => numbers);
    const orders = new Map(cells.map((cell, order) => [cell, order]));
    return key.answers.map((answer) =>
      cellsAt(answer, cells)
        // What 0 / 0 prints is an accident of the reference, and not a single answer to match.
        .filter(({ value }) => answer.isList || Number.isFinite(value))
        .map((cell) => {
          const order = orders.get(cell) ?? 0;
          return {
            ...cell,
            order,
            places: places.get(placeName(cell.slot, answer)) ?? "raw",
            unrounded: exact.length === cells.length ? exact[order]?.value : undefined,
          };
        }),
    );
  };
}

import { BALLOONS, best, count, nth, type Version } from "../facts";
import type { Sitting } from "../play/player";
import { type Cell, readBoards } from "./board";
import { readFigures } from "./figures";
import { type Habits, type Pop, readGame } from "./game";
import { type Layout, possibleLayouts } from "./layouts";
import { ornamentsIn } from "./ornaments";
import { isSymbol } from "./tokens";
import { findTotals } from "./totals";

/** A run to learn from, and the numbers typed in it. */
export interface Lesson {
  sitting: Sitting;
  numbers: readonly number[];
}

type Boards = (Cell[] | undefined)[];

/** The screens that lead to another turn: a closing screen can say anything. */
function turnsOf({ sitting }: Lesson): string[] {
  const end = sitting.screens.findIndex(({ asks }, turn) => turn > 1 && asks !== "yes");
  return sitting.screens.slice(0, end < 0 ? undefined : end).map(({ text }) => text);
}

/** How many pops uncovered a symbol so far from the number typed. */
function uncovered(boards: Boards, numbers: readonly number[], shift: number): number {
  return count(numbers, (number, turn) => {
    const [before, after] = [boards[turn], boards[turn + 1]].map((it) => it?.[number - 1 + shift]);
    return before?.kind === "whole" && after && after.kind !== "whole" && after.text !== "";
  });
}

/** The layout under which the boards make most sense, and the shift that they show. */
function findLayout(
  lessons: readonly Lesson[],
  version: Version,
): { layout?: Layout; shift: number } {
  const lesson = best(lessons, ({ sitting }) => sitting.screens.length) as Lesson;
  const { numbers } = lesson;
  const screens = turnsOf(lesson).slice(0, 7);
  let layouts = possibleLayouts(nth(screens, 0), BALLOONS.length);
  if (layouts.length === 0)
    layouts = possibleLayouts(screens[1] ?? "", BALLOONS.length, numbers[0]);
  const ornaments = lessons.flatMap((each) => ornamentsIn(turnsOf(each)));
  const readings = layouts.flatMap((plain) => {
    const layout = { ...plain, trim: new Set([...plain.trim, ...ornaments]) };
    const boards = readBoards(screens, numbers, layout).map(({ board }) => board);
    const seeThrough = version === 1 && layout.style === "symbols" && !layout.cover;
    const sense = count(boards, Boolean) * (seeThrough ? 9 : 1);
    return [0, 1, -1].map((shift) => {
      const opened = uncovered(boards, numbers, shift);
      const counted = shift === 0 ? 2 * opened : opened > screens.length / 2 ? opened : -1;
      return { layout, shift, score: sense + counted };
    });
  });
  return best(readings, ({ score }) => score) ?? { shift: 0 };
}

function withTotals(lessons: readonly Lesson[], habits: Habits): Habits {
  const games = lessons.map((lesson) => {
    const balloons = lesson.numbers.map((number) => number + habits.shift);
    const splits = readBoards(turnsOf(lesson), balloons, habits.layout);
    return splits.map(({ rest, board }, turn) => {
      const cells = [splits[0]?.board, board].map(
        (cells) => cells?.[(balloons[turn - 1] ?? 0) - 1],
      );
      const cell = cells.find((each) => each && each.kind !== "whole");
      const usual = cell && (isSymbol(cell) || habits.version === 3);
      return { figures: readFigures(rest), popped: usual ? cell.kind : undefined };
    });
  });
  return { ...habits, totals: findTotals(games, habits.version < 3) };
}

function popsOf(lessons: readonly Lesson[], habits: Habits): Pop[][] {
  return lessons.map(({ sitting, numbers }) => {
    const balloons = numbers.map((number) => number + habits.shift);
    return readGame(sitting, balloons, habits).pops.filter(({ last }) => !last);
  });
}

/** On a see-through board nothing is uncovered, so a shift shows only in the totals. */
function withShift(lessons: readonly Lesson[], habits: Habits): Habits {
  const agrees = (tried: Habits): boolean => {
    const pops = popsOf(lessons, tried).flat();
    return pops.length >= 20 && pops.every(({ cell, effect }) => effect && cell?.kind === effect);
  };
  if (habits.layout?.style !== "symbols" || habits.layout.cover || agrees(habits)) return habits;
  return [1, -1].map((shift) => ({ ...habits, shift })).find(agrees) ?? habits;
}

/**
 * Whether each prize always has the same symbol, though not its own. A pop that takes the wrong
 * balloon, or makes up its prize, leaves no such pattern.
 */
function hasWrongSymbols(pops: readonly Pop[]): boolean {
  const [money, peruna] = (["money", "peruna"] as const).map((prize) => {
    const kinds = new Set(
      pops.filter(({ effect }) => effect === prize).map(({ cell }) => cell?.kind),
    );
    return kinds.size === 1 ? [...kinds][0] : undefined;
  });
  return Boolean(money && peruna) && (money === "peruna" || peruna === "money");
}

/** Learns to read a program from a few of its games. */
export function learnHabits(lessons: readonly Lesson[], version: Version): Habits {
  const { layout, shift } = findLayout(lessons, version);
  const unproven = {
    totals: {},
    trustTotals: false,
    usualSymbols: false,
    wrongSymbols: false,
    pays: false,
  };
  const habits = withShift(lessons, withTotals(lessons, { version, layout, shift, ...unproven }));

  const games = popsOf(lessons, habits);
  const pops = games.flat();
  const showing = (kind: Cell["kind"]): Pop[] => pops.filter(({ cell }) => cell?.kind === kind);
  const isClear = ({ effect, before }: Pop): boolean =>
    effect !== undefined && (effect !== "frog" || before.money > 0);
  const trustTotals =
    count(pops, isClear) >= 0.75 * pops.length &&
    count(games, ([first]) => first && isClear(first)) >= games.length / 2;
  const frogs = pops.filter((pop) => pop.effect === "frog" && isClear(pop));
  const marked = showing("other").length > 0;
  return {
    ...habits,
    trustTotals,
    usualSymbols: Math.min(showing("money").length, showing("peruna").length) > pops.length / 8,
    wrongSymbols: version === 1 && trustTotals && hasWrongSymbols(pops),
    pays: count(pops, ({ before, after }) => after.money > before.money) > pops.length / 8,
    disguise: trustTotals && !marked ? frogs[0]?.cell?.kind : undefined,
  };
}

import { best, count, nth, readCounts, type Screen } from "@funfair/checks";
import { possibleLayouts } from "../board/layouts";
import { type Cell, readBoards } from "../board/read";
import { isSymbol } from "../board/tokens";
import { BALLOONS, type Prize, type Version } from "../facts";
import { type Format, type Game, type Pop, readGame } from "./game";
import { findTotals, type Totals } from "./totals";

/** A run to learn from, and the numbers typed in it. */
export interface Lesson {
  screens: Screen[];
  numbers: readonly number[];
}

/** The screens that lead to another turn: a closing screen can say anything. */
function turnsOf({ screens }: Lesson): string[] {
  const end = screens.findIndex(({ asks }, turn) => turn > 1 && asks !== "yes");
  return screens.slice(0, end < 0 ? undefined : end).map(({ text }) => text);
}

/** The layout and shift under which the most boards are read, and the most pops uncover a mark. */
function findLayout(lessons: Lesson[], version: Version): Pick<Format, "layout" | "shift"> {
  const lesson = best(lessons, ({ screens }) => screens.length) as Lesson;
  const screens = turnsOf(lesson).slice(0, 7);
  const readings = possibleLayouts(nth(screens, 0), BALLOONS.length).flatMap((layout) =>
    [0, 1, -1].flatMap((shift) => {
      const balloons = lesson.numbers.map((number) => number + shift);
      const splits = readBoards(screens, balloons, layout);
      const boards = splits.map(({ board }) => board);
      // A list of the choices passes for the board only by losing the words round it.
      const kept = new Set(splits.at(-1)?.tokens?.map(({ text }) => text));
      const lost = count(layout.rows.flat(), (it) => !it.balloon && !kept.has(it.text)) / 100;
      const opened = count(balloons, (balloon, turn) => {
        const [before, after] = [boards[turn]?.[balloon - 1], boards[turn + 1]?.[balloon - 1]];
        return before?.kind === "whole" && after && after.kind !== "whole" && after.text !== "";
      });
      const read = count(boards, Boolean) * (version === 1 && layout.shows === "prizes" ? 9 : 1);
      const score = read - lost + opened * (shift === 0 ? 2 : 1);
      return shift === 0 || opened > screens.length / 2 ? [{ layout, shift, score }] : [];
    }),
  );
  const { layout, shift = 0 } = best(readings, ({ score }) => score) ?? {};
  return { layout, shift };
}

function totalsIn(lessons: Lesson[], { layout, shift, version }: Format): Totals {
  const games = lessons.map((lesson) => {
    const balloons = lesson.numbers.map((number) => number + shift);
    const splits = readBoards(turnsOf(lesson), balloons, layout);
    return splits.map(({ rest, board }, turn) => {
      const cells = [splits[0]?.board, board].map((it) => it?.[(balloons[turn - 1] ?? 0) - 1]);
      const cell = cells.find((each) => each && each.kind !== "whole");
      const usual = cell && (isSymbol(cell) || version === 3);
      return { counts: readCounts(rest), popped: usual ? cell.kind : undefined };
    });
  });
  return findTotals(games, version === 3);
}

/** Reads the games that were learned from. */
export function gamesIn(lessons: Lesson[], format: Format): Game[] {
  return lessons.map(({ screens, numbers }) => readGame(screens, numbers, format));
}

/** The pops after which a game went on. */
export function turnsIn(games: Game[]): Pop[] {
  return games.flatMap(({ pops }) => pops.filter(({ last }) => !last));
}

/** On a see-through board nothing is uncovered, so a shift shows only in the totals. */
function withShift(lessons: Lesson[], format: Format): Format {
  const agrees = (tried: Format): boolean => {
    const pops = turnsIn(gamesIn(lessons, tried));
    return pops.length >= 20 && pops.every(({ cell, effect }) => effect && cell?.kind === effect);
  };
  if (format.layout?.shows !== "prizes") return format;
  return [0, 1, -1].map((shift) => ({ ...format, shift })).find(agrees) ?? format;
}

/** Learns to read a program from a few of its games. */
export function learnFormat(lessons: Lesson[], version: Version): Format {
  const board = { version, totals: {}, ...findLayout(lessons, version) };
  const format = withShift(lessons, { ...board, totals: totalsIn(lessons, board) });
  const games = gamesIn(lessons, format);
  const pops = turnsIn(games);
  const showing = (kind: Cell["kind"]): number => count(pops, ({ cell }) => cell?.kind === kind);
  const isClear = ({ effect, before }: Pop): boolean =>
    effect !== undefined && (effect !== "frog" || before.money > 0);
  const trustTotals =
    count(pops, isClear) >= 0.75 * pops.length &&
    count(games, ({ pops: [first] }) => first && isClear(first)) >= games.length / 2;
  // A pop that takes the wrong balloon, or makes up its prize, gives a prize no one symbol.
  const symbolOf = (prize: Prize): Cell["kind"] | undefined => {
    const met = pops.filter((pop) => pop.effect === prize && isClear(pop));
    return new Set(met.map(({ cell }) => cell?.kind)).size === 1 ? met[0]?.cell?.kind : undefined;
  };
  const [money, peruna] = [symbolOf("money"), symbolOf("peruna")];
  const isWrong = Boolean(money && peruna) && (money === "peruna" || peruna === "money");
  return {
    ...format,
    trustTotals,
    usualSymbols: Math.min(showing("money"), showing("peruna")) > pops.length / 8,
    wrongSymbols: version === 1 && trustTotals && isWrong,
    pays: count(pops, ({ before, after }) => after.money > before.money) > pops.length / 8,
    disguise: trustTotals && showing("other") === 0 ? symbolOf("frog") : undefined,
  };
}

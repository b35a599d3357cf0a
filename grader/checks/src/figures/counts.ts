import { count } from "../lists";
import { shapeOf } from "../text/lines";
import { readNumbers } from "../text/numbers";
import { remembered } from "../text/remembered";
import { figuresIn } from "./figures";

/** The numbers on one screen of a game. */
export interface Counts {
  /** Each number under several names, the surest first. A name finds it again on other screens. */
  byName: ReadonlyMap<string, number>;
  /** Every number, in order. */
  all: readonly number[];
}

const SPELLED = "zero one two three four five six seven eight nine ten".split(" ");
const IN_WORDS = new RegExp(String.raw`\b(${SPELLED.join("|")}|no|none|nothing|empty)\b`, "gi");

/** What a locale adds to a whole number: the ending of 100,00, and the separator of 1.000 or $1 000. */
const LOCAL = /(?<=\d)[.,]00(?!\d)|(?:(?<=\d)[.,]|(?<=\p{Sc} ?\d\d?) )(?=\d{3}(?!\d))/gu;

/** A label, and after it neither words nor numbers, as in `Lives: ♥♥♡`. */
const TALLY = /(\p{L}{3,}) *:((?:[^\p{L}\d\n]|\b[PXO]+\b)*)(?![^\p{L}\n]*\d)/gu;
const MARK = /[PXO*#●■█★✗✘]|\p{Extended_Pictographic}/gu;

function talliesIn(text: string): [string, number][] {
  return [...text.matchAll(TALLY)].flatMap(([, label = "", row = ""]) => {
    const marks = row.match(MARK) ?? [];
    // A row may show its empty places too, so every way of counting it is offered.
    const ways = [/./u, /[^O🖤🤍💔⚪⚫⬜⬛]/u];
    return ways.map((way, at): [string, number] => [
      `tally ${at} of ${label.toLowerCase()}`,
      count(marks, (mark) => way.test(mark)),
    ]);
  });
}

const read = remembered((text): Counts => {
  const plain = text
    .replace(LOCAL, "")
    .replace(IN_WORDS, (word) => `${Math.max(0, SPELLED.indexOf(word.toLowerCase()))}`);
  const figures = figuresIn([{ kind: "output", text: plain }], "point");
  const byName = new Map<string, number>();
  for (const { byWording, label, gap, value } of figures) {
    const sign = /\p{Sc}\s*$/u.test(gap) ? "$ " : "";
    // A label that is one word alone is told apart from a sentence that ends in that word.
    for (const name of label.length === 1 ? byWording : [])
      byName.set(`${sign}only ${name}`, value);
    for (const name of byWording) byName.set(sign + name, value);
  }
  // A line with signs in place of words is known by its shape.
  for (const line of plain.split("\n").filter((each) => /\d/.test(each))) {
    const shape = shapeOf(line.toLowerCase().replace(/s\b/g, ""));
    for (const [at, { value }] of readNumbers(line).entries()) byName.set(`${shape} ${at}`, value);
  }
  for (const [name, marks] of talliesIn(text)) byName.set(name, marks);
  return { byName, all: figures.map(({ value }) => value) };
});

/**
 * Reads the whole numbers that a game keeps, such as a score or the lives left. They may be written
 * in any locale's digits, in words ("no lives") or as a row of marks. Which name stands for which
 * total shows only in how its number follows the moves.
 *
 * @example
 * ```ts
 * readCounts("Bank: $1.000,00, and no strikes").all; // => [1000, 0]
 * ```
 */
export function readCounts(screen: string): Counts {
  return read(screen.replace(/^[\s[\]()|]*\n/gm, ""));
}

/** How the number under one name behaves over some games. */
export interface Series<Turn> {
  /** Its name in {@link Counts.byName}. */
  name: string;
  /** Its value on the first game's opening screen. */
  start: number | undefined;
  /** Each later turn that shows it, with the value that it had before, which is 0 at first. */
  moves: { from: number; to: number; turn: Turn }[];
  /** Whether it is shown on nearly every turn. */
  steady: boolean;
  /** Whether it takes more than one value on those turns. */
  varies: boolean;
}

/**
 * Follows every number through some games, each a list of turns that begins with the opening screen.
 * A check picks the series that moves as its total should.
 *
 * @example
 * ```ts
 * const turns = ["Lives: 3", "Ouch! Lives: 2"].map((text) => ({ counts: readCounts(text) }));
 * followCounts([turns]).some(({ start, moves }) => start === 3 && moves[0]?.to === 2); // => true
 * ```
 */
export function followCounts<Turn extends { counts: Counts }>(
  games: readonly (readonly Turn[])[],
): Series<Turn>[] {
  const turns = games.flat();
  return [...new Set(turns.flatMap(({ counts }) => [...counts.byName.keys()]))].map((name) => {
    const moves = games.flatMap(([opening, ...later]) => {
      let from = opening?.counts.byName.get(name) ?? 0;
      return later.flatMap((turn) => {
        const to = turn.counts.byName.get(name);
        const move = to === undefined ? [] : [{ from, to, turn }];
        from = to ?? from;
        return move;
      });
    });
    return {
      name,
      start: turns[0]?.counts.byName.get(name),
      moves,
      steady: moves.length >= 0.75 * (turns.length - games.length),
      varies: new Set(moves.map(({ to }) => to)).size > 1,
    };
  });
}

import type { RunEvent } from "@funfair/engine";
import { shownIn, typedIn } from "../text/events";
import { wordsOf } from "../text/lines";
import { type Notation, notationOf, type PrintedNumber, readNumbers } from "../text/numbers";

/** A number in a program's output, with the ways to find it again in another run. */
export interface Figure extends PrintedNumber {
  /** The words of its line that lead up to it, or those of the line above where it stands alone. */
  label: string[];
  /** The text between it and the figure before it. */
  gap: string;
  /** Names for its place by the words around it. The words mean nothing here. */
  byWording: string[];
  /** Names for its place by counting figures and lines. */
  byPosition: string[];
}

/** Only the end of a flood of output is read. */
const LONGEST_OUTPUT = 50_000;

/** Short enough that a plural is the same word. */
function stem(word: string): string {
  return word.replace(/s$/, "").slice(0, 5);
}

/** A name that several figures share becomes two for each: its turn among them, from either end. */
function numbered(namesOfEach: readonly string[][]): string[][] {
  const totals = new Map<string, number>();
  for (const name of namesOfEach.flat()) totals.set(name, (totals.get(name) ?? 0) + 1);
  const seen = new Map<string, number>();
  return namesOfEach.map((names) =>
    names.flatMap((name) => {
      const turn = seen.get(name) ?? 0;
      seen.set(name, turn + 1);
      return [`${name} @${turn - (totals.get(name) ?? 0)}`, `${name} @${turn}`];
    }),
  );
}

/**
 * Every number that a program showed, in order.
 *
 * @example
 * ```ts
 * const { events } = await program.run({ lines: ["1"] });
 * figuresIn(events).at(-1)?.label; // => ["total"]
 * ```
 */
export function figuresIn(events: readonly RunEvent[], notation?: Notation): Figure[] {
  const text = shownIn(events).slice(-LONGEST_OUTPUT);
  const written = notation ?? notationOf(text);
  // A word that was typed changes from case to case, so it cannot name a place.
  const typed = new Set(typedIn(events).flatMap(wordsOf));
  const ownWords = (piece: string): string[] => wordsOf(piece).filter((word) => !typed.has(word));
  const lines = text.split("\n");
  const figures: Figure[] = [];
  let [above, lineStart, lastEnd] = [[] as string[], 0, 0];
  for (const [row, line] of lines.entries()) {
    const lineWords = ownWords(line);
    const numbers = readNumbers(line, written);
    let [before, column] = [[] as string[], 0];
    for (const [index, number] of numbers.entries()) {
      const end = number.start + number.text.length;
      before = [...before, ...ownWords(line.slice(column, number.start))].slice(-8);
      const [after] = ownWords(line.slice(end, numbers[index + 1]?.start));
      const label = lineWords.length > 0 ? before : above;
      const stems = label.map(stem);
      const start = lineStart + number.start;
      figures.push({
        ...number,
        start,
        label,
        gap: text.slice(lastEnd, start),
        byWording: [
          ...(stems.length > 0 ? [`after ${stems.slice(-3).join(" ")}`] : []),
          ...(stems.length > 1 ? [`after ${stems.at(-1)}`] : []),
          ...(after ? [`before ${stem(after)}`] : []),
        ],
        byPosition: ["in all", `in line ${row}`, `in line ${row - lines.length}`],
      });
      [column, lastEnd] = [end, lineStart + end];
    }
    if (lineWords.length > 0) above = lineWords;
    lineStart += line.length + 1;
  }
  const wordings = numbered(figures.map(({ byWording }) => byWording));
  const positions = numbered(figures.map(({ byPosition }) => byPosition));
  return figures.map((figure, index) => ({
    ...figure,
    byWording: wordings[index] ?? [],
    byPosition: positions[index] ?? [],
  }));
}

import { count } from "../lists";
import { allSame } from "./groups";
import type { Cell } from "./layout";
import type { Finder, Reading } from "./reading";

/** More lines than this in one wording come from a loop, and not from a few branches. */
const MOST_RIVALS = 3;

const hasNoAnswers = ({ wanted }: Reading): boolean => wanted.every(({ length }) => length === 0);

/**
 * Gives the function that finds a result in a case where the reference has none, as when it refuses
 * the input. An echo is no result, and nor is a number that all such cases share, such as "0 marks".
 */
export function strayResults(
  finders: readonly Finder[],
  readings: readonly Reading[],
): (reading: Reading) => string | undefined {
  const refused = readings.filter(hasNoAnswers);
  if (refused.length === 0) return () => undefined;
  const results = readings.flatMap((reading) => finders.flatMap(({ find }) => find(reading)));
  // A number in a prompt or on a line of its own could be anything.
  const worded = results.filter(({ line }) => line.hasWords && !line.isPrompt);
  const slots = new Set(worded.map(({ slot }) => slot));
  const shown = refused.flatMap((reading) => reading.shown);
  const isFixed = ({ slot, value }: Cell): boolean =>
    Number.isFinite(value) && allSame(shown.filter((it) => it.slot === slot).map((it) => it.value));
  return (reading) => {
    if (!hasNoAnswers(reading)) return undefined;
    const stray = reading.shown.find(
      (cell) => slots.has(cell.slot) && !reading.inputs.includes(cell.value) && !isFixed(cell),
    );
    return stray && `This input has no result, but the program shows ${stray.text}.`;
  };
}

/**
 * Gives the function that finds a second result in the very words of the right one, as a missing
 * `else` prints it. Where most cases have several such lines, those are the program's working.
 */
export function rivalResults(
  finders: readonly Finder[],
  readings: readonly Reading[],
): (reading: Reading) => string | undefined {
  const wordingOf = ({ line, column }: Cell): string => `${line.gaps.join("#")} ${column}`;
  function rivalsIn(reading: Reading): [right: Cell, rival: Cell][] {
    const results = finders.flatMap(({ find }) => find(reading));
    const values = new Set([...reading.wanted.flat(), ...results].map(({ value }) => value));
    const last = reading.turns.at(-1) ?? -1;
    const closing = reading.shown.filter(({ line }) => line.turn > last && line.hasWords);
    return results.flatMap((right) =>
      closing
        .filter((cell) => wordingOf(cell) === wordingOf(right) && !values.has(cell.value))
        .map((rival): [Cell, Cell] => [right, rival]),
    );
  }
  const known = new Map(readings.map((reading) => [reading, rivalsIn(reading)]));
  const counts = [...known.values()].map(({ length }) => length);
  if (2 * count(counts, Boolean) > counts.length || counts.some((it) => it > MOST_RIVALS)) {
    return () => undefined;
  }
  return (reading) => {
    const [right, rival] = (known.get(reading) ?? rivalsIn(reading))[0] ?? [];
    return (
      right &&
      `The program shows ${right.text}, which is right, and ${rival?.text} in the same words.`
    );
  };
}

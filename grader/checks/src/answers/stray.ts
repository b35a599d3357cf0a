import { allSame } from "./groups";
import type { Cell } from "./layout";
import type { Finder, Reading } from "./reading";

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

/** A count of zero may go without a figure: "no vowels", or change that names only the coins given. */
import { textsOf } from "@funfair/engine";
import { count } from "../lists";
import { wordsOf } from "../text/lines";
import { findNumber } from "./find-number";
import type { WantedCell } from "./key";
import { holds, isVague, labelOf, telling } from "./labels";
import type { Finder, Matcher, Reading } from "./reading";

const NONE = /^(no|none|zero|any|nothing)$/;

/** Learns where a program shows a single number, if it shows it wherever that is not zero. */
export function findUnlessZero(
  readings: readonly Reading[],
  pick: (reading: Reading) => WantedCell | undefined,
  matches: Matcher,
): Finder | undefined {
  const isZero = (reading: Reading): boolean => pick(reading)?.value === 0;
  if (!readings.some(isZero)) return undefined;
  const others = readings.filter((reading) => !isZero(reading));
  const usual = findNumber(others, pick, matches);
  const cells = others.flatMap((reading) => usual.find(reading).slice(-1));
  if (!usual.isAlwaysRight || cells.length === 0) return undefined;
  const labels = cells.map(labelOf);
  const label = [...new Set(labels.flat())].filter(
    (word) => 2 * labels.filter((each) => holds(each, word)).length > labels.length,
  );
  // What the number counts is named next to it, and other words may belong to the whole sentence.
  const units = cells.flatMap(({ line, column }) =>
    wordsOf(line.gaps[column + 1] ?? "").slice(0, 1),
  );
  const named = [...new Set(telling(units.join(" ")))].filter(
    (word) => 2 * count(units, (unit) => holds([unit], word)) > cells.length,
  );
  const own = named.length > 0 ? named : label;
  // "No marks" is about the input, and does not say that the sum of the marks is zero.
  const asked = readings
    .flatMap(({ transcript }) => textsOf(transcript).slice(0, -1).slice(0, 1))
    .flatMap(wordsOf);
  const wanted = readings
    .flatMap((reading) => pick(reading) ?? [])
    .slice(0, 1)
    .flatMap(labelOf);
  const subjects = [
    ...named,
    ...[...label, ...wanted].filter((word) => !holds([...new Set(asked)], word) && !isVague(word)),
  ];
  const wordsAfterInput = ({ transcript }: Reading): string[] =>
    wordsOf(textsOf(transcript).at(-1) ?? "");
  const saysNone = (reading: Reading): boolean =>
    wordsAfterInput(reading).some(
      (word, at, all) =>
        NONE.test(word) && subjects.some((it) => holds(all.slice(Math.max(0, at - 1), at + 3), it)),
    );
  const isLeftOut = (reading: Reading): boolean =>
    own.length > 0 && !own.some((word) => holds(wordsAfterInput(reading), word));
  // A program that leaves a zero out beside other answers does so by design, not for a lone special case.
  const leavesOut =
    readings.some(
      (it) => isZero(it) && isLeftOut(it) && it.wanted.flat().some(({ value }) => value !== 0),
    ) && others.every((reading) => pick(reading)?.places === "whole" || !pick(reading));
  const isExcused = (reading: Reading): boolean =>
    isZero(reading) && (saysNone(reading) || (leavesOut && isLeftOut(reading)));
  return findNumber(
    readings,
    (reading) => (isExcused(reading) ? undefined : pick(reading)),
    matches,
  );
}

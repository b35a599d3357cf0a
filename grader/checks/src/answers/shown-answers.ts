import { groupBy } from "./groups";
import { type AnswerKey, answerReader } from "./key";
import { columnLabel } from "./labels";

/**
 * The answers that count in one output of the reference, each with its label, for the author to read.
 * The columns of a table, and the kinds of reply in a menu, are given apart.
 */
export function labelledAnswers(
  key: AnswerKey,
  texts: readonly string[],
): { label: string; numbers: string[] }[] {
  return answerReader(key)(texts).flatMap((cells, at) => {
    const { label = "", counts, isList, isGrid } = key.answers[at] ?? {};
    const slots = groupBy(counts ? cells : [], ({ slot }) => slot);
    const parts = groupBy(counts ? cells : [], (cell) => {
      const own = isList && !isGrid ? columnLabel(slots.get(cell.slot)?.[0] ?? cell) : [];
      return own.join(" ") || label;
    });
    return [...parts].map(([label, own]) => ({ label, numbers: own.map(({ text }) => text) }));
  });
}

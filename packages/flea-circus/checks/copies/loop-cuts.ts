import { codeOf } from "@funfair/checks";
import type { Edit, SourceText } from "@funfair/engine";

/** The head of a loop that compares a counter with a bound. */
const COUNTED_LOOP =
  /\b(?:for\s*\([^;]*;|while\s*\()\s*(?<counter>\w+)\s*[<>](?<bound>[^;{\n]*)(?<tail>;\s*$)?/gm;
/** Bounds like these belong to loops over the grid or the fleas. */
const SIZE_WORDING = /length|size|side|row|col|width|height|fleas|\[|\b(29|30|899|900)\b/i;
/** More than any number of rings. */
const LEAP = 1_000_000;

/** For each counted loop, an edit that makes it go round once. Likely loops over rings come first. */
export function loopCuts(files: readonly SourceText[]): Edit[] {
  const cuts = files.flatMap(({ path, text }) => {
    const code = codeOf(text);
    return [...code.matchAll(COUNTED_LOOP)].flatMap(({ 0: head, index, groups = {} }) => {
      const { counter, bound = "", tail } = groups;
      const step = new RegExp(
        `\\b${counter}(\\+\\+|--| *[-+]= *1\\b)|(\\+\\+|--)${counter}\\b`,
        "g",
      );
      const steps = [...code.matchAll(step)];
      const endsDo = head.startsWith("while") && tail !== undefined;
      const own = endsDo
        ? steps.findLast((found) => found.index < index)
        : steps.find((found) => found.index > index);
      if (!own) return [];
      const leap = `${counter} ${own[0].includes("+") ? "+" : "-"}= ${LEAP}`;
      const edit = { file: path, start: own.index, end: own.index + own[0].length, text: leap };
      return [{ edit, rank: SIZE_WORDING.test(bound) ? 1 : 0 }];
    });
  });
  return cuts.sort((a, b) => a.rank - b.rank).map(({ edit }) => edit);
}

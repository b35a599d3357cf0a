/** Chooses a check's cases with the reference's help, and runs the reference on them. */
import { boundaryCases } from "./boundaries";
import { caseReader, type Given } from "./given";
import { withoutHalves } from "./halves";
import { outcomeIfSound, outcomeOf, type Reference } from "./outcome";
import type { RecordedCase } from "./recording";
import { sampleCases } from "./sample";
import { Observer } from "./sides";
import { type CheckSpec, USUAL_CASES } from "./spec";
import { withTiesMarked } from "./ties";
import { hintsIn } from "./unrounded";
import type { Draw } from "./values";

/** A case, and what the reference did in it. */
export type Played = RecordedCase & { given: Given };

/** Every grading plays up to this many ties of one boundary. A pool holds no more. */
const MOST_TIES = 6;

/** Plays about `count` cases. The first `always` of them are the ends and the boundaries. */
export async function playCases(
  check: CheckSpec,
  reference: Reference,
  { seed, count }: { seed: number; count: number },
): Promise<{ played: Played[]; always: number }> {
  const { written } = hintsIn(reference.files);
  const { draws, always } = sampleCases(check, { seed, count, written });
  const givenOf = caseReader(check);
  const keyOf = (draw: Draw): string => JSON.stringify(givenOf(draw));
  const played = new Map<string, Played>();
  for (const draw of draws) {
    const given = givenOf(draw);
    played.set(keyOf(draw), { draw, given, outcome: await outcomeOf(check, reference, given) });
  }
  const comparisons = draws.length > 1 ? await reference.comparisons?.() : undefined;
  const observer = comparisons && new Observer(check, comparisons);
  const usual = draws.slice(0, USUAL_CASES);
  const found = observer ? await boundaryCases(check, observer, usual, { seed, written }) : [];
  for (const draw of found.filter((each) => !played.has(keyOf(each)))) {
    // The search may reach a case that the author never had in mind, and the reference cannot do.
    const given = givenOf(draw);
    const outcome = await outcomeIfSound(check, reference, given);
    if (outcome) played.set(keyOf(draw), { draw, given, outcome });
  }
  const fair = await withoutHalves(check, reference, [...played.values()]);
  const marked = observer ? await withTiesMarked(check, reference, observer, fair) : fair;
  const pinned = new Set([...draws.slice(0, always), ...found].map(keyOf));
  const isEarlyTie = (each: Played): boolean =>
    each.tie !== undefined &&
    marked.filter(({ tie }) => tie?.boundary === each.tie?.boundary).indexOf(each) < MOST_TIES;
  const first = marked.filter((each) => pinned.has(keyOf(each.draw)) || isEarlyTie(each));
  const rest = marked.filter((each) => !each.tie && !first.includes(each));
  return { played: [...first, ...rest], always: first.length };
}

/**
 * Binary fractions make a tie a matter of luck: 64 / (1.6 * 1.6) is just under 25, and 64 / 1.6 / 1.6
 * is not. A mistaken comparison is wrong at every tie, while bad luck strikes only at some. So a
 * program may fall to the other side of a tie, as long as it gets half of those on that boundary
 * right, or all whose inputs are exact.
 */
import type { Program } from "@funfair/engine";
import { groupBy } from "../answers/groups";
import { caseReader } from "./given";
import { outcomeIfSound, type Reference } from "./outcome";
import type { Outcome, RecordedCase } from "./recording";
import { type Observed, type Observer, originOf, type Sides } from "./sides";
import type { CheckSpec } from "./spec";
import { hintsIn } from "./unrounded";
import type { Draw } from "./values";

/** Sides this close could be on either side of each other in a `float`, or in any arithmetic. */
const DUST = { share: 3e-7, most: 1e-4, nearZero: 1e-11 };

/** Bad luck is unlikely to strike at this many ties, or at one whose inputs are exact. */
const ENOUGH_TIES = 3;

/** A tilt can make a loop endless, which is not worth a long wait. */
const TILTED_STEPS = 1_000_000;

const isExact = (value: number): boolean => Number.isInteger(value * 16);

function isNearTie({ left, right }: Sides): boolean {
  const gap = Math.abs(left - right);
  const dust = Math.min(DUST.most, DUST.share * Math.abs(right));
  return gap > 0 && gap < (left === 0 || right === 0 ? DUST.nearZero : dust);
}

/** The comparisons of a worked-out fraction, each with the tilt that makes that fraction the larger. */
function luckyComparisons({ all, comparisons }: Observer): Map<number, number> {
  const hasInexactInput = all.some(({ inputs }) => !inputs.every(isExact));
  const tilts = comparisons.kinds.flatMap((kind, id): [number, number][] => {
    const uses = all.flatMap(({ sides }) => sides.get(id) ?? []);
    if (uses.every(({ left, right }) => isExact(left) && isExact(right))) return [];
    const [left, right] = [originOf(all, id, "left"), originOf(all, id, "right")];
    if (left !== "worked out" && right !== "worked out") return [];
    // With whole inputs, a counter meets a square root exactly, and so does a quotient its ceiling.
    const isLimit = kind !== "ceiling" && (left === "constant" || right === "constant");
    if (!isLimit && !hasInexactInput && !uses.some(isNearTie)) return [];
    return [[id, kind !== "ceiling" && right === "constant" ? -1 : 1]];
  });
  return new Map(tilts);
}

/**
 * Gives what the reference does in a case when these comparisons are tilted. A tilt that breaks it is
 * taken back for good: `while (debt > 0)` must stay as it is, where the last debt is set to 0.
 */
function tiltedCopy(
  check: CheckSpec,
  reference: Reference,
  observer: Observer,
  tilts: ReadonlyMap<number, number>,
): (draw: Draw) => Promise<Outcome | undefined> {
  const signs = new Map(tilts);
  let built: Promise<Program | undefined> | undefined;
  return async function outcomeIn(draw) {
    if (signs.size === 0) return undefined;
    built ??= observer.comparisons.tilted(signs);
    const copy = await built;
    if (!copy) return undefined;
    const program: Program = { ...copy, run: (it) => copy.run({ ...it, steps: TILTED_STEPS }) };
    const tilted = { ...reference, program, unrounded: async () => undefined };
    const outcome = await outcomeIfSound(check, tilted, caseReader(check)(draw));
    if (outcome) return outcome;
    const { sides } = await observer.observe(draw);
    const tied = [...signs.keys()].filter((id) =>
      sides.get(id)?.some((it) => it.left === it.right),
    );
    if (tied.length === 0) return undefined;
    for (const id of tied) signs.delete(id);
    built = undefined;
    return outcomeIn(draw);
  };
}

/**
 * The cases that are fair, with their ties marked. A case is left out where only dust decided it for
 * the reference, and so is a tie with too few others beside it.
 */
export async function withTiesMarked<Case extends RecordedCase>(
  check: CheckSpec,
  reference: Reference,
  observer: Observer,
  cases: readonly Case[],
): Promise<Case[]> {
  const tilts = luckyComparisons(observer);
  if (tilts.size === 0) return [...cases];
  const opposite = new Map([...tilts].map(([id, sign]) => [id, -sign]));
  const copies = [tilts, opposite].map((signs) => tiltedCopy(check, reference, observer, signs));
  async function otherwise({ draw, outcome }: Case): Promise<Outcome[]> {
    const others: Outcome[] = [];
    for (const outcomeIn of copies) others.push((await outcomeIn(draw)) ?? outcome);
    const deeds = ({ unrounded, ...rest }: Outcome): string => JSON.stringify(rest);
    return others.filter((other) => deeds(other) !== deeds(outcome));
  }
  const { written } = hintsIn(reference.files);
  // One comparison may serve several limits, as in a loop over a table of them.
  const meeting = ({ sides }: Observed, test: (each: Sides) => boolean): string[] =>
    [...tilts.keys()].flatMap((id) =>
      (sides.get(id) ?? []).filter(test).map(({ right }) => {
        const isLimit = observer.comparisons.kinds[id] !== "ceiling" && written.includes(right);
        return isLimit ? `${id} at ${right}` : String(id);
      }),
    );

  const marked: Case[] = [];
  for (const each of cases) {
    const observed = await observer.observe(each.draw);
    const [boundary] = meeting(observed, ({ left, right }) => left === right);
    const isNear = meeting(observed, isNearTie).length > 0;
    const [other] = isNear || boundary !== undefined ? await otherwise(each) : [];
    if (!other) marked.push(each);
    else if (!isNear && boundary !== undefined) {
      const tie = { boundary, otherwise: other, isExact: observed.inputs.every(isExact) };
      marked.push({ ...each, tie });
    }
  }
  const byBoundary = groupBy(marked, ({ tie }) => tie?.boundary);
  const fair = marked.filter(({ tie }) => {
    const group = byBoundary.get(tie?.boundary) ?? [];
    return !tie || group.length >= ENOUGH_TIES || group.some((it) => it.tie?.isExact);
  });
  // An author who lists a few cases has chosen them.
  return 2 * fair.length > cases.length ? fair : [...cases];
}

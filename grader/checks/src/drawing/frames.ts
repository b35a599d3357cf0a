import { neighbours, range, sum } from "../lists";
import type { Mark } from "./screen";
import { follow, unlikeness } from "./tracker";

const LONGEST_PERIOD = 60;
/** More marks than this between two sleeps or wipes are many frames, not one. */
const FULLEST_FRAME = 600;
/** How many frames are tracked to try a way of splitting. */
const TRIED_FRAMES = 30;
/** Ways of splitting whose doubts are this close fit equally well. */
const CLOSE = 5;

function splitBy(marks: readonly Mark[], key: (mark: Mark, index: number) => number): Mark[][] {
  const frames: Mark[][] = [];
  let current = Number.NaN;
  for (const [index, mark] of marks.entries()) {
    const next = key(mark, index);
    if (next === current) frames.at(-1)?.push(mark);
    else frames.push([mark]);
    current = next;
  }
  return frames;
}

/** After how many marks the same shape most likely comes round again. */
function period(marks: readonly Mark[]): number {
  const sample = marks.slice(-3 * LONGEST_PERIOD);
  const fits = range(1, Math.floor(sample.length / 3)).map((length) => {
    const costs = neighbours(sample, length).map(([before, after]) => unlikeness(before, after));
    return { length, cost: sum(costs) / costs.length };
  });
  const best = fits.reduce((least, fit) => (fit.cost < least.cost ? fit : least));
  // Where looks change at every frame, a multiple of the period can fit a little better by chance.
  const shortest = fits.find(
    ({ length, cost }) => best.length % length === 0 && cost <= best.cost + CLOSE,
  );
  return (shortest ?? best).length;
}

/**
 * Splits a run's marks into frames, each showing every shape once. A frame may end at a sleep, at a
 * wipe of the panel or, where each shape is erased and slept for by itself, when the first shape
 * comes round again. The finest split in which the shapes move smoothly is the true one.
 */
export function framesOf(marks: readonly Mark[], perFrame = Number.POSITIVE_INFINITY): Mark[][] {
  const bySleeps = splitBy(marks, (mark) => mark.drawnAt);
  const byWipes = splitBy(marks, (mark) => mark.wipes);
  const agreed = bySleeps.length > 3 && Math.abs(bySleeps.length - byWipes.length) <= 1;
  // Where sleeps and wipes agree on frames that are as full as expected, no other split is sought.
  const settled = agreed && marks.length > (perFrame - 1) * bySleeps.length;
  // A few marks in a row are a still picture, not one shape on the move.
  const length = settled || marks.length <= LONGEST_PERIOD ? undefined : period(marks);
  const byTurns = length ? splitBy(marks, (_, index) => Math.floor(index / length)) : [];
  const tried = [bySleeps, byWipes, byTurns]
    // The first frame often differs from the rest, and the last may have been cut short.
    .map((frames) => frames.slice(1, -1))
    .filter((frames) => frames.length > 2 && frames.every((f) => f.length <= FULLEST_FRAME))
    .map((frames) => ({ frames, doubt: follow(frames.slice(0, TRIED_FRAMES)).meanDoubt }));
  const least = Math.min(...tried.map(({ doubt }) => doubt));
  const close = tried.filter(({ doubt }) => doubt <= least + CLOSE).map(({ frames }) => frames);
  return close.reduce((best, frames) => (frames.length > 1.25 * best.length ? frames : best), []);
}

import type { Profile } from "./profile";

/** An entry of the index is a fingerprint times this, plus the number of a work that has it. */
const WORKS = 2 ** 24;

/** How many others a work meets on each side of it under one fingerprint. It keeps the cost linear. */
const REACH = 12;

/**
 * What more students than this have is no sign of copying. It is a fifth of a large class, but more
 * of a small one, where a few who copied would otherwise look like the norm.
 */
function mostHolders(classSize: number): number {
  return Math.max(classSize / 5, Math.min(classSize * (2 / 3), 20), 6);
}

/** From 1 for what only two students have, down to 0 for what much of the class has. */
function weightFor(holders: number, classSize: number): number {
  if (holders <= 2) return 1;
  return Math.max(0, 1 - Math.log(holders - 1) / Math.log(mostHolders(classSize)));
}

/** Who has each fingerprint, and so what each is worth. It holds nothing for a pair of students. */
export class ClassIndex {
  /** The fingerprints that much of the class has. */
  readonly common: number[] = [];
  private readonly entries: Float64Array;
  private readonly weights: Float32Array;
  /** For each work, where each of its fingerprints is in `entries`. */
  private readonly places: Uint32Array[];

  constructor(profiles: readonly Profile[]) {
    this.entries = new Float64Array(profiles.reduce((sum, { prints }) => sum + prints.length, 0));
    let next = 0;
    for (const [work, { prints }] of profiles.entries()) {
      for (const print of prints) this.entries[next++] = print * WORKS + work;
    }
    this.entries.sort();
    this.weights = new Float32Array(this.entries.length);
    this.places = profiles.map(({ prints }) => new Uint32Array(prints.length));
    this.weigh(profiles);
  }

  /** What a work's fingerprint is worth, by its position in the profile. */
  weight(work: number, position: number): number {
    return this.weights[this.places[work]?.[position] ?? 0] ?? 0;
  }

  /** The works that share something unusual with this one, those that share most first. */
  candidates(work: number): number[] {
    const shared = new Map<number, number>();
    for (const place of this.places[work] ?? []) {
      const weight = this.weights[place];
      if (!weight) continue;
      const print = this.printAt(place);
      for (const step of [-1, 1]) {
        for (let far = 1; far <= REACH && this.printAt(place + step * far) === print; far++) {
          const other = this.workAt(place + step * far);
          shared.set(other, (shared.get(other) ?? 0) + weight);
        }
      }
    }
    return [...shared].sort((a, b) => b[1] - a[1]).map(([other]) => other);
  }

  /** Identical works count as one, so that handing a file round does not make it common. */
  private weigh(profiles: readonly Profile[]): void {
    const classSize = new Set(profiles.map(({ whole }) => whole)).size;
    const filled = new Uint32Array(profiles.length);
    for (let start = 0, end = 0; start < this.entries.length; start = end) {
      const print = this.printAt(start);
      const holders = new Set<string | undefined>();
      for (; this.printAt(end) === print; end++) {
        const work = this.workAt(end);
        holders.add(profiles[work]?.whole);
        (this.places[work] as Uint32Array)[(filled[work] as number)++] = end;
      }
      const weight = weightFor(holders.size, classSize);
      this.weights.fill(weight, start, end);
      if (weight === 0) this.common.push(print);
    }
  }

  private printAt(place: number): number {
    return Math.floor((this.entries[place] ?? -1) / WORKS);
  }

  private workAt(place: number): number {
    return (this.entries[place] ?? 0) - this.printAt(place) * WORKS;
  }
}

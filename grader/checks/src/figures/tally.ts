import type { Figure } from "./figures";

type Named = Pick<Figure, "byWording" | "byPosition">;

/** The figures of one run, and how to know the wanted value among them. */
interface ReadRun<Item> {
  figures: readonly Item[];
  isRight(figure: Item): boolean;
}

/** For one name of a place: the runs in which it held the right value, and how many had it at all. */
interface Tally {
  name: string;
  byWording: boolean;
  right: number[];
  present: number;
}

/** Wording that so few runs share may be right by luck, so it can stand for few of the runs. */
const RARE = { runs: 3, share: 0.1 };

function talliesOf<Item extends Named>(runs: readonly ReadRun<Item>[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const [run, { figures, isRight }] of runs.entries()) {
    for (const figure of figures) {
      const right = isRight(figure);
      for (const name of [...figure.byWording, ...figure.byPosition]) {
        const byWording = figure.byWording.includes(name);
        const tally = tallies.get(name) ?? { name, byWording, right: [], present: 0 };
        tallies.set(name, tally);
        tally.present += 1;
        if (right) tally.right.push(run);
      }
    }
  }
  const rank = ({ right, byWording }: Tally): number => right.length + (byWording ? 0.5 : 0);
  return [...tallies.values()].sort((a, b) => rank(b) - rank(a));
}

function runsCovered(tallies: readonly Tally[]): number {
  return new Set(tallies.flatMap(({ right }) => right)).size;
}

/** The names of the place: those that are always right, or a wording for each kind of case. */
function choose(tallies: readonly Tally[], runs: number): Tally[] {
  const always = tallies.filter(({ right }) => right.length === runs);
  if (always.length > 0) return always;
  const neverWrong = tallies.filter((it) => it.byWording && it.right.length === it.present);
  const common = neverWrong.filter(({ present }) => present >= RARE.runs);
  const covers = runsCovered(neverWrong) === runs && runsCovered(common) >= runs * (1 - RARE.share);
  return covers ? neverWrong : tallies.slice(0, 1);
}

/**
 * The place that holds the right value most often: the share of the runs in which it does, and how
 * to pick its figures, the likeliest first, among those of any run.
 */
export function placeAmong<Item extends Named>(
  runs: readonly ReadRun<Item>[],
): { agreement: number; among(figures: readonly Item[]): Item[] } {
  const chosen = choose(talliesOf(runs), runs.length);
  return {
    agreement: runsCovered(chosen) / Math.max(1, runs.length),
    among(figures) {
      const named = chosen.flatMap(({ name, byWording }) =>
        figures.filter((it) => (byWording ? it.byWording : it.byPosition).includes(name)),
      );
      return [...new Set(named)];
    },
  };
}

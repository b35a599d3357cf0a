import type { Mark } from "@funfair/checks";
import type { Ball } from "../reader/balls";
import { meanStride } from "../reader/motion";

/** Something that no two balls should share. */
export interface Trait {
  noun: string;
  /** Whether two balls of one run share it. */
  shared(a: Ball, b: Ball): boolean;
  /** The values that a ball takes. */
  values(ball: Ball): Iterable<string>;
  /** A ball's value, for the student. */
  shown(ball: Ball): string;
}

/** The share of their common frames in which two balls agree; `undefined` if there are none. */
function agreement<T>(a: ReadonlyMap<number, T>, b: ReadonlyMap<number, T>): number | undefined {
  const common = [...a.keys()].filter((frame) => b.has(frame));
  const equal = common.filter((frame) => a.get(frame) === b.get(frame));
  return common.length > 0 ? equal.length / common.length : undefined;
}

/** A look may change as a ball goes, so two balls share it when they do for most of the time. */
function look(noun: string, of: (mark: Mark) => string): Trait {
  const known = new WeakMap<Ball, Map<number, string>>();
  function byFrame(ball: Ball): Map<number, string> {
    const looks = known.get(ball) ?? new Map<number, string>();
    for (const [frame, body] of known.has(ball) ? [] : ball.track) {
      looks.set(frame, ball.parts.map((part) => of(part.get(frame) ?? body)).join());
    }
    known.set(ball, looks);
    return looks;
  }
  return {
    noun,
    shared(a, b) {
      const share = agreement(byFrame(a), byFrame(b));
      return share === undefined ? of(a.first) === of(b.first) : share > 0.5;
    },
    values: (ball) => byFrame(ball).values(),
    shown: (ball) => of(ball.first),
  };
}

export const size: Trait = look("size", ({ width, height }) => `${width} by ${height}`);

export const color: Trait = look("colour", ({ color, rim }) =>
  rim ? `${color} with a rim of ${rim}` : color,
);

function roundedSpeed(ball: Ball): string {
  return String(Number(meanStride(ball.strides).toFixed(2)));
}

/** A fractional speed drawn in whole pixels gives uneven steps, so their means are compared. */
export const speed: Trait = {
  noun: "speed",
  shared({ strides: a }, { strides: b }) {
    const rounding = Math.max(0.03, 2 / Math.min(a.size, b.size));
    return Math.abs(meanStride(a) - meanStride(b)) < rounding || (agreement(a, b) ?? 0) > 0.97;
  },
  values: (ball) => [roundedSpeed(ball)],
  shown: (ball) => `${roundedSpeed(ball)} pixels a frame`,
};

import { pairsOf } from "@funfair/checks";
import { fail, pass, skip, type Verdict } from "@funfair/engine";
import { nameOf, pictured, WAYS, type Way } from "../picture";
import type { Animation } from "../reader/animation";
import { BALLS_EACH_WAY, type Ball } from "../reader/balls";
import type { Runs } from "../runs";
import type { Trait } from "./traits";

/** Two balls of one run that share the trait. */
interface Twins {
  animation: Animation;
  pair: [Ball, Ball];
  /** In how many runs the same two did. */
  runs: number;
}

function alike({ animation, pair: [a, b] }: Twins, way: Way, trait: Trait, when: string): Verdict {
  const balls = animation[way].filter((ball) => ball === a || trait.shared(a, ball));
  const which = balls.length > 2 ? `${balls.length}` : `${nameOf(a)} and ${nameOf(b)}`;
  const fact = `${which} have the same ${trait.noun} (${trait.shown(a)})`;
  return fail(`Of the balls that move ${WAYS[way]}, ${fact}.${when}`, pictured(animation, balls));
}

/**
 * Random values may match by chance. They always match when the same two balls do so in every run,
 * or when there are fewer values to draw from than balls.
 */
async function differ(runs: Runs, way: Way, trait: Trait): Promise<Verdict> {
  const matched = new Map<string, Twins>();
  const toldApart = new Set<string>();
  const values = new Set<string>();
  const suspects = (): Twins[] =>
    [...matched].filter(([key]) => !toldApart.has(key)).map(([, twins]) => twins);
  let wanted = 0;
  let count = 0;
  for await (const animation of runs.many()) {
    const balls = animation[way];
    // A sixth ball is charged to the count, so it may repeat one of five that differ.
    const unlike = balls.filter((a, i) => !balls.slice(i + 1).some((b) => trait.shared(a, b)));
    if (balls.length > BALLS_EACH_WAY && unlike.length >= BALLS_EACH_WAY) return pass();
    count += 1;
    wanted = Math.max(wanted, Math.min(balls.length, BALLS_EACH_WAY));
    for (const ball of balls) for (const value of trait.values(ball)) values.add(value);
    for (const pair of pairsOf(balls)) {
      const key = [pair[0].id, pair[1].id].sort().join();
      const before = matched.get(key) ?? { animation, pair, runs: 0 };
      if (trait.shared(...pair)) matched.set(key, { ...before, runs: before.runs + 1 });
      else toldApart.add(key);
    }
    // Further looks bring in any ball that stood still in the first.
    const seenAll = balls.length >= BALLS_EACH_WAY || count > 3;
    if (seenAll && suspects().length === 0 && values.size >= wanted) return pass();
  }
  // Where balls are drawn in a random order, a pair may have met in only a run or two.
  const twins = suspects().find((suspect) => 2 * suspect.runs > count);
  if (twins)
    return alike(twins, way, trait, count > 1 ? ` They never differed in ${count} runs.` : "");
  const [example] = matched.values();
  if (!example || values.size >= wanted) return pass();
  const few = `Only ${values.size} different ${trait.noun}s came up in ${count} runs`;
  return alike(example, way, trait, ` ${few}, so two of ${wanted} balls must always match.`);
}

/** No two balls that go the same way share the trait. A missing five is charged to its own check. */
export async function allDifferent(
  runs: Runs,
  ways: readonly [Way, ...Way[]],
  trait: Trait,
): Promise<Verdict> {
  const present = ways.filter((way) => runs.first[way].length > 1);
  if (present.length === 0) return skip(ways[0]);
  for (const way of present) {
    const verdict = await differ(runs, way, trait);
    if (verdict.status !== "pass") return verdict;
  }
  return pass();
}

import { triesNeeded } from "@funfair/checks";
import { broke, fail, pass, review, type Verdict } from "@funfair/engine";
import { nameOf, pictured, WAYS, type Way } from "../picture";
import type { Animation } from "../reader/animation";
import type { Ball } from "../reader/balls";
import { meanStride } from "../reader/motion";
import type { Runs } from "../runs";
import { type Outcome, outcomeOf } from "./turns";

/**
 * A ball that sticks or just misses fails only by doing so in every one of this many runs. Each of
 * ten correct balls is assumed to bounce in at least two runs of three.
 */
const RUNS = triesNeeded({ outcomes: 10, chance: 2 / 3 });
const MOST_CALLS = 200_000;
/** How often a ball must be able to cross the panel to show both turns, wherever it starts. */
const CROSSINGS = 2.5;

interface Sighting {
  animation: Animation;
  ball: Ball;
  outcome: Outcome;
}

function sightingsIn(animation: Animation): Sighting[] {
  const { straight, panel } = animation;
  return straight.map((ball) => ({ animation, ball, outcome: outcomeOf(ball, panel) }));
}

/** Watches a run, and again for longer if a slow ball needs that. */
async function watch(runs: Runs, run: number, cleared: ReadonlySet<number>): Promise<Sighting[]> {
  const animation = await runs.long(run);
  const sightings = sightingsIn(animation);
  if (animation.transcript.ending.kind !== "stopped") return sightings;
  const distance = CROSSINGS * Math.max(animation.panel.width, animation.panel.height);
  const callsAFrame = animation.calls / animation.frames.length;
  const needed = sightings
    .filter(({ ball, outcome }) => outcome.kind === "unfinished" && !cleared.has(ball.id))
    .map(({ ball }) => ball.first.call + (distance / meanStride(ball.strides)) * callsAFrame)
    .filter((calls) => calls > animation.calls && calls <= MOST_CALLS);
  if (needed.length === 0) return sightings;
  return sightingsIn(await runs.long(run, Math.ceil(Math.max(...needed))));
}

function account({ ball, outcome }: Sighting): string {
  const what = outcome.kind === "bounced" ? "" : outcome.what;
  return `Moving ${WAYS[ball.course as Way]}, ${nameOf(ball)} ${what}.`;
}

function failure(first: Sighting, culprits: readonly Sighting[], more: string = ""): Verdict {
  const { animation } = first;
  const balls = culprits.filter((seen) => seen.animation === animation).map(({ ball }) => ball);
  const panel = `The panel is ${animation.panel.width} wide and ${animation.panel.height} high.`;
  const others = balls.length > 1 ? ` ${balls.length} balls go wrong in all.` : "";
  return fail(`${account(first)} ${panel}${others}${more}`, pictured(animation, balls));
}

function undecided(sighting: Sighting): Verdict {
  const { animation, ball } = sighting;
  const over = animation.transcript.ending.kind === "stopped" ? "was watched for" : "stops after";
  const message = `The animation ${over} about ${animation.frames.length + 2} frames. ${account(sighting)}`;
  const hint = "Let the animation run until the slowest ball has met both edges.";
  return broke(animation.transcript) ?? review(message, { ...pictured(animation, [ball]), hint });
}

/** Every ball turns round at both edges. What only bad luck brings about gets a note. */
export async function everyBallBounces(runs: Runs): Promise<Verdict> {
  const cleared = new Set<number>();
  const open = new Map<number, Sighting>();
  let unlucky: Sighting | undefined;
  const count = runs.varies ? RUNS : 1;
  for (let run = 0; run < count; run++) {
    const sightings = await watch(runs, run, cleared);
    const wrong = sightings.filter(({ outcome }) => outcome.kind === "wrong");
    // A later run that happens to put two balls in one lane must not overrule the first.
    if (wrong[0] && run > 0 && wrong[0].animation.mixedUp) continue;
    if (wrong[0]) return failure(wrong[0], wrong);
    for (const sighting of sightings) {
      const { ball, outcome } = sighting;
      if (outcome.kind === "bounced") cleared.add(ball.id);
      if (outcome.kind === "unlucky") unlucky ??= sighting;
      if (cleared.has(ball.id)) open.delete(ball.id);
      // One run that ended too soon is enough to leave in doubt whether the ball always goes wrong.
      else if (!open.has(ball.id) || outcome.kind === "unfinished") open.set(ball.id, sighting);
    }
    if (open.size === 0 && cleared.size >= runs.mostBalls) break;
  }
  const [doubtful] = open.values();
  if (!doubtful)
    return pass(unlucky && `With some random numbers, a ball goes wrong. ${account(unlucky)}`);
  const always = [...open.values()].filter(({ outcome }) => outcome.kind === "unlucky");
  if (!always[0]) return undecided(doubtful);
  const never = count > 1 ? ` It did not bounce at both edges in any of ${count} runs.` : "";
  return failure(always[0], always, never);
}

import { broke, fail, pass, review, type Verdict } from "@funfair/engine";
import { nameOf, pictured, WAYS, type Way } from "../picture";
import { type Animation, straightBalls } from "../reader/animation";
import type { Ball } from "../reader/balls";
import { mayBeMixedUp } from "../reader/confusion";
import { meanStride } from "../reader/motion";
import { MOST_CALLS, type Showings } from "../showings";
import { type Conduct, conductOf } from "./turns";

/**
 * A ball that sticks or just misses fails only by doing so in every one of this many runs. A correct
 * ball is assumed to bounce in at least two runs of three: 10 x (1/3)^24 < 4e-11.
 */
const RUNS = 24;
/** How often a ball must be able to cross the panel to show both turns, wherever it starts. */
const CROSSINGS = 2.5;

interface Sighting {
  animation: Animation;
  ball: Ball;
  conduct: Conduct;
}

function sightingsIn(animation: Animation): Sighting[] {
  return straightBalls(animation).map((ball) => ({
    animation,
    ball,
    conduct: conductOf(ball, animation.panel),
  }));
}

/** Watches a run, and again for longer if a slow ball needs that. */
async function watch(
  showings: Showings,
  run: number,
  cleared: ReadonlySet<number>,
): Promise<Sighting[]> {
  const animation = await showings.long(run);
  const sightings = sightingsIn(animation);
  if (animation.transcript.ending.kind !== "stopped") return sightings;
  const distance = CROSSINGS * Math.max(animation.panel.width, animation.panel.height);
  const needed = sightings
    .filter(({ ball, conduct }) => conduct.kind === "unfinished" && !cleared.has(ball.id))
    .map(
      ({ ball }) =>
        ball.first.call +
        (distance / meanStride(ball.strides)) * (animation.calls / animation.frames),
    )
    .filter((calls) => calls > animation.calls && calls <= MOST_CALLS);
  return needed.length > 0
    ? sightingsIn(await showings.long(run, Math.ceil(Math.max(...needed))))
    : sightings;
}

function account({ ball, conduct }: Sighting): string {
  const what = conduct.kind === "bounced" ? "" : conduct.what;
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
  const message = `The animation ${over} about ${animation.frames + 2} frames. ${account(sighting)}`;
  const hint = "Let the animation run until the slowest ball has met both edges.";
  return broke(animation.transcript) ?? review(message, { ...pictured(animation, [ball]), hint });
}

/** Every ball turns round at both edges. What only bad luck brings about gets a note. */
export async function everyBallBounces(showings: Showings): Promise<Verdict> {
  const cleared = new Set<number>();
  const open = new Map<number, Sighting>();
  let unlucky: Sighting | undefined;
  const runs = showings.varies ? RUNS : 1;
  for (let run = 0; run < runs; run++) {
    const sightings = await watch(showings, run, cleared);
    const wrong = sightings.filter(({ conduct }) => conduct.kind === "wrong");
    // A later run that happens to put two balls in one lane must not overrule the first.
    if (wrong[0] && run > 0 && mayBeMixedUp(wrong[0].animation)) continue;
    if (wrong[0]) return failure(wrong[0], wrong);
    for (const sighting of sightings) {
      const { ball, conduct } = sighting;
      if (conduct.kind === "bounced") cleared.add(ball.id);
      if (conduct.kind === "unlucky") unlucky ??= sighting;
      if (cleared.has(ball.id)) open.delete(ball.id);
      // One run that ended too soon is enough to leave in doubt whether the ball always goes wrong.
      else if (!open.has(ball.id) || conduct.kind === "unfinished") open.set(ball.id, sighting);
    }
    if (open.size === 0 && cleared.size >= showings.mostBalls) break;
  }
  const [doubtful] = open.values();
  if (!doubtful)
    return pass(unlucky && `With some random numbers, a ball goes wrong. ${account(unlucky)}`);
  const always = [...open.values()].filter(({ conduct }) => conduct.kind === "unlucky");
  if (!always[0]) return undecided(doubtful);
  return failure(
    always[0],
    always,
    runs > 1 ? ` It did not bounce at both edges in any of ${runs} runs.` : "",
  );
}

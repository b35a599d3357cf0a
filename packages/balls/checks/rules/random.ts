import { fail, pass, type Verdict } from "@funfair/engine";
import { pictured } from "../picture";
import type { Animation } from "../reader/animation";
import type { Showings } from "../showings";

/** Randomness that shows only late, such as at a bounce, gets this many long runs. */
const LONG_RUNS = 4;

/** All that can be seen of a run, call by call. */
function* film({ transcript }: Animation): Generator<string> {
  for (const event of transcript.events) {
    if (event.kind === "sleep") yield String(event.milliseconds);
    if (event.kind !== "drawing") continue;
    for (const { op, args, color } of event.calls) yield `${op} ${args} ${color}`;
  }
}

/** Runs are stopped at different points, so only what both have is compared. */
function differ(a: Animation, b: Animation): boolean {
  const other = film(b);
  for (const step of film(a)) {
    const next = other.next();
    if (next.done) return false;
    if (next.value !== step) return true;
  }
  return false;
}

/** Other dice give another animation. */
export async function followsTheDice(showings: Showings): Promise<Verdict> {
  const { first } = showings;
  if (!showings.varies) return fail("The program never draws a random number.", pictured(first));
  for await (const animation of showings.glimpses()) {
    if (animation !== first && differ(first, animation)) return pass();
  }
  for (let run = 1; run <= LONG_RUNS; run++) {
    if (differ(first, await showings.long(run))) return pass();
  }
  const seeded = first.transcript.events.some(
    (event) => event.kind === "draws" && event.seeded > 0,
  );
  const hint = seeded
    ? "What does a number between the brackets of new Random() do?"
    : "Follow each random number: does it reach anything that is drawn?";
  const message = "The program draws random numbers, but its animation was the same in every run.";
  return fail(message, { ...pictured(first), hint });
}

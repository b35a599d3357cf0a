import { usesOwnSeed } from "@funfair/checks";
import { fail, pass, type Verdict } from "@funfair/engine";
import { pictured } from "../picture";
import type { Animation } from "../reader/animation";
import type { Runs } from "../runs";

/** Randomness that shows only late, such as at a bounce, gets this many long runs. */
const LONG_RUNS = 4;

/** All that can be seen of a run, as text. */
function film({ transcript }: Animation): string {
  const steps = transcript.events.flatMap((event) => {
    if (event.kind === "sleep") return String(event.milliseconds);
    return event.kind === "drawing"
      ? event.calls.map(({ op, args, color }) => `${op} ${args} ${color}`)
      : [];
  });
  return steps.map((step) => `${step};`).join("");
}

/** Other dice give another animation. */
export async function followsTheDice(runs: Runs): Promise<Verdict> {
  const { first } = runs;
  if (!runs.varies) return fail("The program never draws a random number.", pictured(first));
  const usual = film(first);
  // Runs are stopped at different points, so only what both have is compared.
  const differs = (other: string): boolean => !usual.startsWith(other) && !other.startsWith(usual);
  for await (const animation of runs.many()) {
    if (animation !== first && differs(film(animation))) return pass();
  }
  for (let run = 1; run <= LONG_RUNS; run++) {
    if (differs(film(await runs.long(run)))) return pass();
  }
  const hint = usesOwnSeed(first.transcript.events)
    ? "What does a number between the brackets of new Random() do?"
    : "Follow each random number: does it reach anything that is drawn?";
  const message = "The program draws random numbers, but its animation was the same in every run.";
  return fail(message, { ...pictured(first), hint });
}

import fc from "fast-check";
import { SHRINKING, TRIAL_EFFORT } from "./budget";
import type { Context, Trial } from "./exercise";
import type { Meter } from "./metered-program";
import type { Case } from "./token";
import { discard, pass, type Verdict } from "./verdict";

/** A verdict, with the case that it came from. Spreading the verdict keeps the case. */
export type Located = Verdict & { trial?: Case["trial"] };

/** Plays and remembers the cases of a grading's trials. */
export class Trials {
  private readonly plays = new Map<object, Map<string, { seen: unknown; effort: number }>>();

  constructor(
    private readonly context: Context,
    private readonly meter: Meter,
  ) {}

  /** Applies a rule to every case, and shrinks the first failure. See `Context.forAll`. */
  async forAll<Given, Seen>(
    trial: Trial<Given, Seen>,
    rule: (seen: Seen, given: Given) => Verdict,
  ): Promise<Located> {
    const verdicts: Located[] = [];
    let failure: Verdict | undefined;
    let effort = 0;
    let plays = 0;
    const path = await this.search(trial, {}, async (given) => {
      const spent = failure
        ? plays >= SHRINKING.plays || effort > SHRINKING.effort
        : effort > TRIAL_EFFORT;
      if (spent) return true;
      const played = await this.play(trial, given);
      const verdict = rule(played.seen, given);
      effort += played.effort;
      plays += 1;
      if (failure) {
        if (verdict.status !== "fail" || verdict.kind !== failure.kind) return true;
      } else if (verdict.status === "fail") {
        plays = 0;
        effort = played.effort;
      } else {
        verdicts.push({ ...verdict, trial: { name: trial.name, path: String(verdicts.length) } });
        return true;
      }
      failure = verdict;
      return false;
    });
    return failure ? { ...failure, trial: { name: trial.name, path } } : conclude(verdicts);
  }

  /** Applies a rule to the one case that a path leads to; `undefined` if it leads to none. */
  async forOne<Given, Seen>(
    trial: Trial<Given, Seen>,
    rule: (seen: Seen, given: Given) => Verdict,
    path: string,
  ): Promise<Located | undefined> {
    const found: Given[] = [];
    await this.search(trial, { path, endOnFailure: true }, async (given) => !found.push(given))
      // fast-check throws on a path that its cases do not have.
      .catch(() => {});
    if (found.length === 0) return undefined;
    const given = found[0] as Given;
    const verdict = rule((await this.play(trial, given)).seen, given);
    return { ...verdict, trial: { name: trial.name, path } };
  }

  /** Resolves to the path of the smallest case that does not hold. */
  private async search<Given>(
    trial: Trial<Given, unknown>,
    parameters: { path?: string; endOnFailure?: boolean },
    holds: (given: Given) => Promise<boolean>,
  ): Promise<string> {
    const examples = (trial.examples ?? []).map((example): [Given] => [example]);
    // fast-check would take an error for a counterexample.
    const errors: unknown[] = [];
    const property = fc.asyncProperty(trial.cases, async (given) => {
      if (errors.length > 0) return true;
      return holds(given).catch((error) => errors.push(error) > 0);
    });
    const { counterexamplePath } = await fc.check(property, {
      seed: this.context.seed(`trial ${trial.name}`),
      numRuns: examples.length + trial.runs,
      examples,
      ...parameters,
    });
    if (errors.length > 0) throw errors[0];
    return counterexamplePath ?? "";
  }

  private async play<Given, Seen>(
    trial: Trial<Given, Seen>,
    given: Given,
  ): Promise<{ seen: Seen; effort: number }> {
    const plays = this.plays.get(trial) ?? new Map();
    this.plays.set(trial, plays);
    const key = JSON.stringify(given);
    if (!plays.has(key)) {
      const before = this.meter.effort;
      const seen = await trial.play(this.context, given);
      plays.set(key, { seen, effort: this.meter.effort - before });
    }
    return plays.get(key);
  }
}

function conclude(verdicts: readonly Located[]): Located {
  const having = (status: Verdict["status"]): Located | undefined => {
    const all = verdicts.filter((verdict) => verdict.status === status);
    return all.find(({ message }) => message !== "") ?? all[0];
  };
  const passed = having("pass");
  return (
    having("review") ??
    (passed && pass(passed.message)) ??
    having("skip") ??
    having("discard") ??
    discard()
  );
}

import { broke } from "./broke";
import { TooManyRunaways } from "./budget";
import type { Check, Context, SourceContext } from "./exercise";
import type { Meter } from "./metered-program";
import type { Program } from "./program";
import { deriveSeed } from "./seeds";
import type { Case } from "./token";
import type { Transcript } from "./transcript";
import { type Located, Trials } from "./trials";
import { discard, pass, review, skip, type Verdict } from "./verdict";

/** Judges one program's checks in turn, so that they share runs and no fault is charged twice. */
export class Judge {
  /** The check that each cause was charged to. */
  private readonly charged = new Map<string, string>();
  private readonly context: Context | undefined;
  /** The last run of the case given as `only`, once that has been played. */
  private replayed: { transcript: Transcript | undefined } | undefined;

  /** Takes no program when it did not build. With `only`, trials play just that case. */
  constructor(
    private readonly given: SourceContext,
    program: Program | undefined,
    private readonly meter: Meter,
    private readonly seed: number,
    private readonly only?: Case["trial"],
  ) {
    this.context = program && this.contextFor(program, new Map());
  }

  /** A check's verdict, which is never a discard. */
  async judge(check: Check): Promise<Located> {
    const verdict: Located = this.excuse(await this.ask(check));
    if (verdict.status === "fail" && verdict.cause) this.charged.set(verdict.cause, check.id);
    if (verdict.status === "fail" && "play" in check) return this.withPitfall(verdict, check);
    if (verdict.status !== "discard") return verdict;
    const reason = verdict.message || "No run of the program showed whether this holds.";
    return { ...verdict, ...review(reason) };
  }

  /** A replayed case shows its dialogue even when it passes, and an unknown case does not pass. */
  asReplayed(verdict: Verdict): Verdict {
    if (verdict.status !== "pass") return verdict;
    if (this.replayed) return { ...verdict, ...this.replayed };
    return { status: "skip", message: "That case is not one that this program is given." };
  }

  /** `inherited` has the contexts that do some of the work on this one's behalf. */
  private contextFor(program: Program, inherited: ReadonlyMap<unknown, Context>): Context {
    const { only, meter, seed } = this;
    const done = new Map<unknown, Promise<unknown>>();
    const context: Context = {
      ...this.given,
      program,
      seed: (label, index) => deriveSeed(seed, label, index),
      once<T>(work: (context: Context) => Promise<T>): Promise<T> {
        if (!done.has(work)) done.set(work, inherited.get(work)?.once(work) ?? work(context));
        return done.get(work) as Promise<T>;
      },
      forAll: async (trial, rule) => {
        if (!only) return trials.forAll(trial, (seen, given) => this.excuse(rule(seen, given)));
        if (only.name !== trial.name) return pass();
        const verdict = await trials.forOne(trial, rule, only.path);
        if (verdict) this.replayed = { transcript: meter.last };
        return verdict ?? pass();
      },
      withProgram: (copy, shared = []) =>
        this.contextFor(copy, new Map(shared.map((work) => [work, context]))),
    };
    const trials = new Trials(context, meter);
    return context;
  }

  private async ask(check: Check): Promise<Verdict> {
    if ("read" in check) return check.read(this.given);
    if (!this.context) return check.readUnbuilt?.(this.given) ?? skip("builds");
    this.meter.runawayEffort = 0;
    try {
      return await check.play(this.context);
    } catch (error) {
      if (error instanceof TooManyRunaways) return broke(error.last) ?? discard();
      throw error;
    }
  }

  /** A pitfall in the source costs nothing itself, but may be why the program misbehaves. */
  private withPitfall(verdict: Located, check: Check): Located {
    const [pitfall] = this.given.source.files.flatMap(({ pitfalls = [] }) => pitfalls);
    if (!pitfall?.place || verdict.hint === pitfall.message) return verdict;
    const aside = `See also ${pitfall.place.file}, line ${pitfall.place.line}: ${pitfall.message}`;
    return { ...verdict, hint: `${verdict.hint ?? check.hint} ${aside}`.trim() };
  }

  private excuse(verdict: Verdict): Verdict {
    const payer = verdict.status === "fail" && verdict.cause && this.charged.get(verdict.cause);
    return payer ? skip(payer) : verdict;
  }
}

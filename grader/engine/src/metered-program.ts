import {
  effortOf,
  LIMITS,
  overran,
  patientStepsAfter,
  RUNAWAY_EFFORT,
  TooManyRunaways,
} from "./budget";
import { EndlessDraws } from "./endless-draws";
import { KnownRunaways } from "./known-runaways";
import type { Runner, RunRequest } from "./language";
import type { Edit, Program, RunOptions } from "./program";
import type { SourceText } from "./source";
import type { Transcript } from "./transcript";

/** What one grading has spent on a program and its edited copies. */
export class Meter {
  runs = 0;
  effort = 0;
  /** The effort that the current check has spent on runaways. */
  runawayEffort = 0;
  /** The steps that this program is known to need between two lines of input. */
  allowance: number = LIMITS.steps;
  /** Whether an overrun still earns a second try. The first endless loop uses that up. */
  patient = true;
  last: Transcript | undefined;
}

const FIRST_CLOCK = Date.UTC(2026, 2, 14);

function requestFor(options: RunOptions, steps: number): RunRequest {
  const dice = options.dice ?? { seed: 1 };
  return {
    dice,
    clock: options.clock ?? FIRST_CLOCK + (dice.seed >>> 0),
    lines: options.lines ?? [],
    endOfInput: options.endOfInput,
    args: options.args,
    files: options.files,
    calls: options.calls,
    trace: options.trace,
    stopAfter: options.stopAfter ?? {},
    watch: options.watch ?? false,
    limits: { steps, output: LIMITS.output, drawCalls: LIMITS.drawCalls },
  };
}

/** Types again what the player has typed, so that the player notices no second try. */
function retyping(options: RunOptions, { events }: Transcript): RunOptions {
  const typed = events.flatMap((event) => (event.kind === "input" ? [event.text] : []));
  return { ...options, lines: [...typed, ...(options.lines ?? []).slice(typed.length)] };
}

function applyEdits(file: SourceText, edits: readonly Edit[]): SourceText {
  const text = edits
    .filter((edit) => edit.file === file.path)
    .sort((a, b) => b.start - a.start)
    .reduce((so, edit) => so.slice(0, edit.start) + edit.text + so.slice(edit.end), file.text);
  return { path: file.path, name: file.name, text };
}

/** A built submission as checks see it: defaults filled in, and every run on the meter. */
export function meteredProgram(
  runner: Runner,
  files: readonly SourceText[],
  meter: Meter,
): Program {
  const runaways = new KnownRunaways();
  const endlessDraws = new EndlessDraws();

  async function execute(options: RunOptions, steps: number): Promise<Transcript> {
    meter.runs += 1;
    return runner.run(requestFor(options, steps), options.player);
  }

  async function tryPatiently(
    options: RunOptions,
    first: Transcript,
    allowed: number,
  ): Promise<Transcript> {
    const bounded = options.stopAfter?.draws !== undefined;
    const steps = bounded ? LIMITS.patientSteps : patientStepsAfter(first, allowed);
    let second = await execute(retyping(options, first), steps);
    // A program that has gone from drawing to counting is owed the steps that its draws took away.
    if (overran(second) && patientStepsAfter(second, steps) > 2 * steps) {
      second = await execute(retyping(options, second), LIMITS.patientSteps);
    }
    if (second.ending.kind === "limit") {
      meter.patient = false;
      const sameInput = !second.events.slice(first.events.length).some((e) => e.kind === "input");
      return sameInput ? first : second;
    }
    meter.allowance = Math.max(meter.allowance, Math.min(LIMITS.patientSteps, 2 * second.steps));
    return second;
  }

  async function runInFull(options: RunOptions): Promise<Transcript> {
    const allowed = options.steps ?? meter.allowance;
    const first = await execute(options, allowed);
    const mayRetry = meter.patient && options.steps === undefined && !options.dice?.load;
    return mayRetry && overran(first) ? tryPatiently(options, first, allowed) : first;
  }

  async function runAnew(options: RunOptions): Promise<Transcript> {
    const steps = endlessDraws.shortTry(options) ?? meter.allowance;
    const short = steps < meter.allowance ? await execute(options, steps) : undefined;
    if (short && endlessDraws.recognises(options, short)) return short;
    const transcript =
      short && !overran(short)
        ? short
        : await runInFull(short ? retyping(options, short) : options);
    endlessDraws.note(options, transcript);
    return transcript;
  }

  async function run(options: RunOptions = {}): Promise<Transcript> {
    const transcript = await runaways.run(options, meter.allowance, runAnew);
    meter.last = transcript;
    // A check that sets its own steps expects to overrun them.
    const expected = options.steps !== undefined && overran(transcript);
    const effort = expected ? transcript.steps : effortOf(transcript);
    meter.effort += effort;
    if (transcript.ending.kind === "limit" && !expected && !options.dice?.load) {
      meter.runawayEffort += effort;
      if (meter.runawayEffort > RUNAWAY_EFFORT) throw new TooManyRunaways(transcript);
    }
    return transcript;
  }

  async function edited(edits: readonly Edit[]): Promise<Program | undefined> {
    const changed = files.map((file) => applyEdits(file, edits));
    const built = await runner.variant(changed);
    return "runner" in built ? meteredProgram(built.runner, changed, meter) : undefined;
  }

  return { run, edited };
}

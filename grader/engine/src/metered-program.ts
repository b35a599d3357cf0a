import { effortOf, LIMITS, RUNAWAY_EFFORT, TooManyRunaways } from "./budget";
import { KnownRunaways } from "./known-runaways";
import type { Runner, RunRequest } from "./language";
import type { Edit, Player, Program, RunOptions } from "./program";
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

function overran({ ending }: Transcript): boolean {
  return ending.kind === "limit" && ending.detail === "steps";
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

  async function execute(request: RunRequest, player: Player | undefined): Promise<Transcript> {
    meter.runs += 1;
    return runner.run(request, player);
  }

  /** Types again what the player has typed, so that the player notices no second try. */
  async function tryPatiently(options: RunOptions, first: Transcript): Promise<Transcript> {
    const typed = first.events.flatMap((event) => (event.kind === "input" ? [event.text] : []));
    const lines = [...typed, ...(options.lines ?? []).slice(typed.length)];
    const request = requestFor({ ...options, lines }, LIMITS.patientSteps);
    const second = await execute(request, options.player);
    if (second.ending.kind === "limit") {
      meter.patient = false;
      const sameInput = !second.events.slice(first.events.length).some((e) => e.kind === "input");
      return sameInput ? first : second;
    }
    meter.allowance = Math.max(meter.allowance, Math.min(LIMITS.patientSteps, 2 * second.steps));
    return second;
  }

  async function runAnew(options: RunOptions): Promise<Transcript> {
    const request = requestFor(options, options.steps ?? meter.allowance);
    const transcript = await execute(request, options.player);
    const mayRetry = meter.patient && options.steps === undefined && !options.dice?.load;
    return mayRetry && overran(transcript) ? tryPatiently(options, transcript) : transcript;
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

import type { Player, RunOptions } from "./program";
import type { RunEvent, Transcript } from "./transcript";
import { textsOf } from "./turns";

/** After these limits a transcript is whole. After others, what happened last may be missing. */
const RECORDED_IN_FULL = ["steps", "output", "stack"];

/** A run that ran away, and all that it may have depended on. */
interface Runaway {
  transcript: Transcript;
  /** Its other options and its budget of steps, as JSON. */
  setting: string;
  /** As JSON; absent where the transcript shows that they had no part in it. */
  dice?: string;
  stopAfter?: string;
  /** The lines that it may have read. No later line can change it. */
  lines: readonly string[];
  /** What it printed before each, where the transcript is whole. */
  prompts?: readonly string[];
}

type Circumstances = Required<Pick<Runaway, "setting" | "dice" | "stopAfter">>;

function circumstancesOf(options: RunOptions, usualSteps: number): Circumstances {
  const { dice = { seed: 1 }, stopAfter = {}, lines, player, ...others } = options;
  const given = Object.entries(others).filter(([, value]) => value !== undefined);
  return {
    setting: JSON.stringify([given.sort(), options.steps ?? usualSteps]),
    dice: JSON.stringify(dice),
    stopAfter: JSON.stringify(stopAfter),
  };
}

/** Leaves out of a runaway's circumstances what its transcript shows to have made no difference. */
function narrowed(runaway: Runaway, { dice }: RunOptions): Runaway {
  const { transcript } = runaway;
  if (!RECORDED_IN_FULL.includes(transcript.ending.detail ?? "")) return runaway;
  const has = (...kinds: RunEvent["kind"][]): boolean =>
    transcript.events.some(({ kind }) => kinds.includes(kind));
  return {
    ...runaway,
    // Under loaded dice an overrun gets no second try, so the program may only be slow.
    dice: has("draws") || dice?.load ? runaway.dice : undefined,
    stopAfter: has("draws", "sleep", "drawing") ? runaway.stopAfter : undefined,
    lines: transcript.events.flatMap((event) => (event.kind === "input" ? [event.text] : [])),
    prompts: textsOf(transcript),
  };
}

/**
 * Remembers a program's runaways, which are its dearest runs. One comes again whenever the same lines
 * are read in the same circumstances, so it is not waited for a second time.
 */
export class KnownRunaways {
  private readonly known: Runaway[] = [];

  /**
   * The transcript of a run. `execute` makes it, unless or until it is known to run away.
   * `usualSteps` is the budget of a run that sets none.
   */
  async run(
    options: RunOptions,
    usualSteps: number,
    execute: (options: RunOptions) => Promise<Transcript>,
  ): Promise<Transcript> {
    // Such a run goes on when its player leaves, so it cannot be cut short.
    if (options.endOfInput) return execute(options);
    const now = circumstancesOf(options, usualSteps);
    const lines = [...(options.lines ?? [])];
    let possible = this.known.filter(
      ({ setting, dice = now.dice, stopAfter = now.stopAfter }) =>
        setting === now.setting && dice === now.dice && stopAfter === now.stopAfter,
    );
    const reached = (): Transcript | undefined =>
      possible.find((each) => each.lines.every((line, at) => line === lines[at]))?.transcript;
    let known = reached();
    if (known) return known;

    const player: Player = (turn) => {
      const line = options.player?.(turn);
      if (line === undefined) return undefined;
      possible = possible.filter(({ prompts }) => !prompts || prompts[lines.length] === turn.text);
      lines.push(line);
      known = reached();
      return known ? undefined : line;
    };
    const transcript = await execute({ ...options, player });
    // A program that read to the end of its input may do otherwise with more lines.
    const readAll = transcript.events.some(({ kind }) => kind === "end-of-input");
    if (transcript.ending.kind === "limit" && !readAll) {
      this.known.push(narrowed({ transcript, ...now, lines }, options));
    }
    return known ?? transcript;
  }
}

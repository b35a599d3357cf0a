import type { Player, RunOptions } from "./program";
import type { Transcript } from "./transcript";

/** After these limits a transcript is whole, so it shows whether dice had a part in it. */
const RECORDED_IN_FULL = ["steps", "output", "stack"];

/**
 * Remembers a program's runaways, which are its dearest runs. One that owed nothing to the dice will
 * come again whenever the dialogue is the same, so it is not waited for a second time.
 */
export class KnownRunaways {
  private readonly byDialogue = new Map<string, Transcript>();

  /** The transcript of a run. `execute` makes it, unless or until it is known to run away. */
  async run(
    options: RunOptions,
    execute: (options: RunOptions) => Promise<Transcript>,
  ): Promise<Transcript> {
    const { byDialogue } = this;
    const { calls, trace, args, files, endOfInput, steps, clock } = options;
    const start = JSON.stringify([calls, trace, args, files, endOfInput, steps, clock]);
    let dialogue = start + JSON.stringify([options.stopAfter, options.watch, options.lines]);
    let known = byDialogue.get(start) ?? byDialogue.get(dialogue);
    if (known) return known;

    const player: Player = (turn) => {
      const line = options.player?.(turn);
      dialogue += JSON.stringify([turn.text, line]);
      if (byDialogue.size > 0) known = byDialogue.get(dialogue);
      return known ? undefined : line;
    };
    const transcript = await execute({ ...options, player });
    const { ending, events } = transcript;
    // Under loaded dice an overrun gets no second try, so the program may only be slow.
    if (ending.kind !== "limit" || options.dice?.load) return known ?? transcript;
    if (events.every(({ kind }) => kind === "output")) {
      byDialogue.set(start, transcript);
    } else if (RECORDED_IN_FULL.includes(ending.detail ?? "")) {
      if (!events.some(({ kind }) => kind === "draws")) byDialogue.set(dialogue, transcript);
    }
    return transcript;
  }
}

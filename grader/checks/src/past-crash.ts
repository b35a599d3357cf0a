import { type Context, catchesAt, type Edit, type Ending } from "@funfair/engine";

/** One mistake can crash in several lines, as a missing test does in each branch that needs it. */
const MOST_LINES = 5;
/** A line's own statements, and then two blocks around it. */
const MOST_CATCHES = 3;

/** How to tell whether a program, or a copy of it, still breaks. */
export interface CrashProbe {
  /** The ending of the first run that breaks, if one does. */
  firstBreak(context: Context): Promise<Ending | undefined>;
  /** Whether a copy can still be played, although it leaves something out. By default it can. */
  isPlayable?(copy: Context): Promise<boolean>;
}

/**
 * A copy of a crashing program that passes over the statements that crash, so that one mistake
 * hides no other check. What was passed over can itself make a check fail on the copy. There is no
 * copy where nothing crashes, or where the program still breaks.
 *
 * @example
 * ```ts
 * const firstBreak = async ({ program }) => {
 *   const transcript = await program.run({ lines: ["3"] });
 *   return broke(transcript) && transcript.ending;
 * };
 * await copyPastCrash(context, { firstBreak }); // => undefined
 * ```
 */
export async function copyPastCrash(
  context: Context,
  probe: CrashProbe,
): Promise<Context | undefined> {
  async function past({ kind, place }: Ending, earlier: Edit[][]): Promise<Context | undefined> {
    const file = context.source.files.find(({ path }) => path === place?.file);
    if (kind !== "crashed" || !file || !place || earlier.length === MOST_LINES) return undefined;
    for (const edits of catchesAt(file, place.line).slice(0, MOST_CATCHES)) {
      const program = await context.program.edited([...earlier.flat(), ...edits]);
      const copy = program && context.withProgram(program);
      if (!copy || (await probe.isPlayable?.(copy)) === false) continue;
      const next = await probe.firstBreak(copy);
      if (!next) return copy;
      const hasMoved = next.place?.file !== place.file || next.place.line !== place.line;
      if (hasMoved) return past(next, [...earlier, edits]);
    }
    return undefined;
  }
  const ending = await probe.firstBreak(context);
  return ending && past(ending, []);
}

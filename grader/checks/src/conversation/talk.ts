import { type Program, type RunOptions, type Transcript, textsOf } from "@funfair/engine";
import { drawsIn } from "../text/events";

/** What a program printed in answer to a line. */
export interface Heard {
  /** All that it printed since that line. */
  text: string;
  /** How many lines have been typed so far. */
  typed: number;
  /** Whether it wants another. Once it does not, no further line is typed. */
  waiting: boolean;
  /** Whether it has drawn a random number so far. */
  random: boolean;
}

/** A stretch of dialogue: it yields each line to type, and is told what came of it. */
export type Talk<Result = Heard> = Generator<string, Result, Heard>;

/**
 * Runs a program with a player that is written as straight-line code.
 *
 * @example
 * ```ts
 * const transcript = await talkTo(program, function* () {
 *   const { waiting } = yield "9";
 *   if (waiting) yield "2";
 * });
 * typedIn(transcript.events); // => ["9", "2"]
 * ```
 */
export async function talkTo(
  program: Program,
  player: (first: Heard) => Talk<void>,
  options: RunOptions = {},
): Promise<Transcript> {
  let talk: Talk<void> | undefined;
  let random = false;
  const hear = (heard: Heard): string | undefined => {
    talk ??= player(heard);
    return talk.next(heard).value ?? undefined;
  };
  const transcript = await program.run({
    ...options,
    player({ text, typed, events }) {
      random ||= drawsIn(events) > 0;
      return hear({ text, typed, waiting: true, random });
    },
  });
  if (transcript.ending.kind !== "waiting") {
    const texts = textsOf(transcript);
    hear({ text: texts.at(-1) ?? "", typed: texts.length - 1, waiting: false, random });
  }
  return transcript;
}

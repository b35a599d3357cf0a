import type { Transcript } from "./transcript";

/**
 * What was printed before each line of input, and after the last.
 *
 * @example
 * ```ts
 * const transcript = await program.run({ lines: ["9", "2"] });
 * const [first, second, last] = textsOf(transcript);
 * [first, second]; // => ["How many dice? ", "How many dice? "]
 * last.includes("Total"); // => true
 * ```
 */
export function textsOf({ events }: Transcript): string[] {
  const texts = [""];
  for (const event of events) {
    if (event.kind === "input") texts.push("");
    if (event.kind === "output") texts[texts.length - 1] += event.text;
  }
  return texts;
}

/**
 * A run as far as the program's answer to the first `typed` lines.
 *
 * @example
 * ```ts
 * const transcript = await program.run({ lines: ["9", "2"] });
 * printed(upTo(transcript, 1).events); // => "How many dice? How many dice? "
 * ```
 */
export function upTo(transcript: Transcript, typed: number): Transcript {
  let inputs = 0;
  const end = transcript.events.findIndex(({ kind }) => kind === "input" && inputs++ === typed);
  if (end < 0) return transcript;
  return { ...transcript, events: transcript.events.slice(0, end), ending: { kind: "stopped" } };
}

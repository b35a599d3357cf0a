import { broke, type Program, type RunOptions, textsOf } from "@funfair/engine";

/** What a solution did with some lines. */
export interface Trial {
  /** What it printed before each line that it read, and after the last. */
  texts: string[];
  /** `broke` is a crash, a runaway, or an answer that is no number. */
  ending: "finished" | "waiting" | "broke";
  /** Whether it read every line, and then finished. */
  fits: boolean;
  /** All that it printed and wrote. */
  output: string;
  files: Record<string, string>;
}

/** Runs the solution on these lines. */
export type Try = (lines: readonly string[], more?: RunOptions) => Promise<Trial>;

/** A wrong guess at the input often sends a program round for ever, which is not worth a long wait. */
const STEPS = 2_000_000;

/** Tries a program in the same surroundings again and again, and no run twice. */
export function trialsOf(program: Program, surroundings: RunOptions): Try {
  const known = new Map<string, Promise<Trial>>();
  async function run(lines: readonly string[], more?: RunOptions): Promise<Trial> {
    const transcript = await program.run({ ...surroundings, ...more, lines, steps: STEPS });
    const { files = {}, ending: end } = transcript;
    const texts = textsOf(transcript);
    const output = [...texts, ...Object.values(files)].join("\n");
    const isBroken = broke(transcript) || /\b(NaN|undefined)\b/.test(output);
    const ending = isBroken ? "broke" : end.kind === "waiting" ? "waiting" : "finished";
    const fits = ending === "finished" && texts.length === lines.length + 1;
    return { texts, ending, fits, output, files };
  }
  return (lines, more) => {
    const key = JSON.stringify([lines, more]);
    const trial = known.get(key) ?? run(lines, more);
    known.set(key, trial);
    return trial;
  };
}

/** A text with its numbers left out, so that "Score 1:" and "Score 2:" are the same. */
export function withoutNumbers(text: string): string {
  return text.replace(/-?\d[\d.,]*/g, "#");
}

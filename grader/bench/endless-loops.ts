import type { SourceText } from "@funfair/engine/source";

/** Puts a loop into a correct program, before the first text that matches `before`. */
export interface Fault {
  before: string;
  loop: string;
}

const LOWER = "high = guess - 1";
const NEXT_PYTHON_LINE = "\n            ";

/** For Guess, by language and kind. Each begins at the first hint of "lower", so nearly every game meets one. */
export const ENDLESS_LOOPS: Readonly<Record<string, Record<string, Fault>>> = {
  java: {
    silent: { before: LOWER, loop: "while (low <= high) guess = (low + high) / 2; " },
    printing: { before: LOWER, loop: 'while (low <= high) System.out.println("Lower?"); ' },
    "drawing dice": {
      before: LOWER,
      loop: "while (guess > 0) guess = (int) (Math.random() * MAX) + 1; ",
    },
  },
  typescript: {
    silent: { before: LOWER, loop: "while (low <= high) low = Math.min(low, guess); " },
    printing: { before: LOWER, loop: 'while (low <= high) println("Lower?"); ' },
    "drawing dice": {
      before: LOWER,
      loop: "while (high > 0) high = Math.floor(Math.random() * MAX) + 1; ",
    },
  },
  python: {
    silent: {
      before: LOWER,
      loop: `while low <= high: guess = (low + high) // 2${NEXT_PYTHON_LINE}`,
    },
    printing: { before: LOWER, loop: `while low <= high: print("Lower?")${NEXT_PYTHON_LINE}` },
    "drawing dice": {
      before: LOWER,
      loop: ["import random", "while guess > 0: guess = random.randint(1, MAX)", ""].join(
        NEXT_PYTHON_LINE,
      ),
    },
  },
};

/** The files with the fault put in. */
export function withFault(files: readonly SourceText[], { before, loop }: Fault): SourceText[] {
  if (!files.some(({ text }) => text.includes(before))) {
    throw new Error(`The correct program no longer holds "${before}".`);
  }
  return files.map((file) => ({ ...file, text: file.text.replace(before, loop + before) }));
}

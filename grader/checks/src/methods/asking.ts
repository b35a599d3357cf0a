import type { Call, Transcript, Trial, Value } from "@funfair/engine";
import fc from "fast-check";
import { nth } from "../lists";

/** A line to type at a method's prompt. */
export interface PromptLine {
  /** What is typed. */
  line: string;
  /** Shared by the methods that are likely to get it wrong through one helper. */
  cause?: string;
}

/** A line that a method must refuse. */
export interface BadLine extends PromptLine {
  /** Ends the sentence "It should refuse this line, which …". */
  why: string;
}

/** A line that a method must accept. */
export interface GoodLine extends PromptLine {
  /** What the method must return then. */
  value: Value;
}

/** One way to call a method that asks until it gets a valid line. */
export interface AskingCall extends Call {
  /** Set where the method is given its prompt, which then comes before `args`. */
  prompt?: string;
  /** The lines that it must refuse. */
  bad: readonly BadLine[];
  /** The lines that it must accept. */
  good: readonly GoodLine[];
  /** A further good line, which is typed last and should be left unread. */
  spare: string;
}

/** One call, and what the user types at it: bad lines, a good one and the spare one. */
export interface AskingCase extends Omit<AskingCall, "good"> {
  /** The line that follows the bad ones. */
  good: GoodLine;
}

/** The cases of such a method. One that does not apply to the language has no transcript. */
export type AskingTrial = Trial<AskingCase, Transcript | undefined>;

/**
 * Describes methods that ask until they get a valid line, and return its value. It tries every line
 * alone in each of the `calls`, and then runs of lines in those, or in `generated` ones.
 *
 * @example
 * ```ts
 * const readAge = { owner: "Ask", method: "readAge", args: [], spare: "9" };
 * const [good, bad] = [[{ line: "7", value: 7 }], [{ line: "-1", why: "is negative" }]];
 * askingMethod("ages", [{ ...readAge, good, bad }]).examples.length; // => 2
 * ```
 */
export function askingMethod(
  name: string,
  calls: readonly AskingCall[],
  generated: fc.Arbitrary<AskingCall> = fc.constantFrom(...calls),
): AskingTrial {
  const examples = calls.flatMap(({ bad, good, ...call }) => [
    ...good.map((line) => ({ ...call, bad: [], good: line })),
    ...bad.map((line) => ({ ...call, bad: [line], good: nth(good, 0) })),
  ]);
  const cases = generated.chain((call) => {
    const bad = fc.array(fc.constantFrom(...call.bad), { maxLength: 8 });
    const lines = fc.record({ bad, good: fc.constantFrom(...call.good) });
    return lines.map((chosen) => ({ ...call, ...chosen }));
  });
  return {
    name,
    examples,
    cases,
    runs: 12,
    async play({ program, language }, { prompt, args, bad, good, spare, ...call }) {
      // Java's int cannot hold the largest whole numbers that other languages must accept.
      if (language === "java" && Math.abs(Number(good.value)) >= 2 ** 31) return undefined;
      return program.run({
        calls: [{ ...call, args: prompt === undefined ? args : [prompt, ...args] }],
        lines: [...bad.map(({ line }) => line), good.line, spare],
      });
    },
  };
}

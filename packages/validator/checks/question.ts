import type { Transcript, Trial, Value } from "@funfair/engine";
import type fc from "fast-check";

/** The prompt that every method is given. */
export const PROMPT = "Your answer? ";

/** A line that a method must refuse. */
export interface BadLine {
  line: string;
  /** Ends the sentence "… should be refused, since it". */
  why: string;
  /** Shared by the methods that are likely to have this fault through one helper. */
  cause?: string;
}

/** A line that a method must accept. */
export interface GoodLine {
  line: string;
  value: Value;
  /** See {@link BadLine.cause}. */
  cause?: string;
}

/** One call of a method, and what the user types at it. */
export interface Question {
  method: string;
  /** The arguments after the prompt. */
  args: Value[];
  bad: BadLine[];
  good: GoodLine;
  /** A further good line, which should be left unread. */
  spare: string;
}

/** Asks questions: the examples first, and then some generated ones. */
export function asking(
  name: string,
  examples: Question[],
  cases: fc.Arbitrary<Question>,
): Trial<Question, Transcript> {
  return {
    name,
    cases,
    examples,
    runs: 12,
    play: ({ program }, { method, args, bad, good, spare }) =>
      program.run({
        calls: [{ owner: "Validator", method, args: [PROMPT, ...args] }],
        lines: [...bad.map(({ line }) => line), good.line, spare],
      }),
  };
}

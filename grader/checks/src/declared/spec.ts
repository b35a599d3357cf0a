/** An exercise as `exercise.yaml` declares it: plain JSON data, which names no file on a disk. */
import type { SourceText } from "@funfair/engine";

/** The lowest and the highest, both included. */
export type Range = readonly [number, number];

/** A literal, a list, or a value that is generated and shrunk. */
export type ValueSpec =
  | null
  | boolean
  | number
  | string
  | readonly ValueSpec[]
  | { int: Range }
  | { decimal: Range; places?: number }
  | { word: Range }
  | { "one-of": readonly ValueSpec[] }
  | { lines: readonly ValueSpec[] }
  | { repeat: Range; of: readonly ValueSpec[]; count?: boolean; "one-line"?: boolean }
  | { object: "other" | "self" };

/** A file that the program finds: the same text in every case, or generated lines. */
export type FileSpec =
  { name: string; text: string } | { name: string; lines: readonly ValueSpec[] };

/** One way of comparing with the reference. */
export type Sameness =
  "numbers" | "text" | "exact" | "result" | "arguments" | { phrases: readonly string[] };

/** What a check gives the program. */
export interface Inputs {
  type?: readonly ValueSpec[];
  "end-of-input"?: boolean;
  args?: readonly ValueSpec[];
  files?: readonly FileSpec[];
  call?: { class: string; method: string; args: readonly ValueSpec[] };
  object?: {
    class: string;
    new: readonly ValueSpec[];
    calls: Readonly<Record<string, readonly ValueSpec[]>>;
  };
  cases?: number;
}

/** What a check expects of it. */
export interface Expectations {
  same?: readonly Sameness[];
  says?: readonly string[];
  writes?: readonly string[];
  /** The labels of the answers that count. */
  answers?: readonly string[];
  /** A distance, or a percentage such as `0.1%`. */
  within?: number | string;
  decimals?: number;
  /** With `free`, text is compared only after the last line typed. */
  prompts?: "same" | "free";
  /** The types of exception that count. */
  throws?: readonly string[];
}

/** One check. A ready check has a heading of its own for what is left out here. */
export interface CheckSpec extends Inputs, Expectations {
  id: string;
  rule?: string;
  points?: number;
  hint?: string;
  needs?: readonly string[];
  manual?: boolean;
  hidden?: boolean;
  use?: string;
  /** The settings of the ready check that `use` names. */
  settings?: Readonly<Record<string, unknown>>;
}

/** A whole exercise. */
export interface ExerciseSpec {
  version: 1;
  id: string;
  title: string;
  summary: string;
  entry: string;
  languages?: readonly string[];
  /** The source files that the instructor supplies, by language id. */
  given?: Readonly<Record<string, readonly SourceText[]>>;
  checks: readonly CheckSpec[];
}

/** How many cases a check has, unless it says otherwise. */
export const USUAL_CASES = 100;

/** Whether a check needs recorded cases: it compares with the reference, or learns from it. */
export function needsReference({ manual, use }: CheckSpec): boolean {
  return !manual && (use === undefined || use === "asks-again");
}

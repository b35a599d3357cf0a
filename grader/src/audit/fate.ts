import type { CheckResult } from "@funfair/engine/result";
import type { SourceText } from "@funfair/engine/source";
import type { Mutant } from "./mutant";

/** What became of one mutant. */
export interface Fate {
  name: string;
  line: number;
  /**
   * `reviewed` did not get full marks, but only because a check went to a person. `alike` kept
   * them, and there is evidence that it is still a correct program.
   */
  fate: "failed" | "reviewed" | "excused" | "alike" | "survived";
  /** The check that stopped it, or the reason why it breaks no requirement. */
  by?: string;
  /** The checks that it was seen to fail. */
  fails?: string[];
  /** How it came to keep full marks, where that is known. */
  why?: string;
}

/** The same files, one of them with other text. */
export function withText(files: readonly SourceText[], path: string, text: string): SourceText[] {
  return files.map((file) => (file.path === path ? { ...file, text } : file));
}

/** A mutant's fate, before any excuse. A check that a marker always scores stops nothing. */
export function fateOf({ name, line }: Mutant, checks: readonly CheckResult[]): Fate {
  const fails = checks.filter(({ status }) => status === "fail").map(({ id }) => id);
  if (fails.length > 0) return { name, line, fate: "failed", by: fails[0], fails };
  const open = checks.find(({ status, manual }) => status !== "pass" && !manual);
  return { name, line, fate: open ? "reviewed" : "survived", by: open?.id };
}

import type { Verdict } from "@funfair/engine";

/**
 * The first failure among some verdicts, or else the first review, or else the first pass. Verdicts
 * that show nothing either way are passed over.
 *
 * @example
 * ```ts
 * worstOf([pass(), review("Unclear."), discard()])?.status; // => "review"
 * worstOf([discard()]); // => undefined
 * ```
 */
export function worstOf(verdicts: readonly Verdict[]): Verdict | undefined {
  const having = (status: Verdict["status"]) => verdicts.find((it) => it.status === status);
  return having("fail") ?? having("review") ?? having("pass");
}

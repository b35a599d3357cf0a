import { type SourceContext, skip, type Verdict } from "@funfair/engine";

/**
 * A rule on the source that waits for `builds` where a syntax error leaves it in doubt: what seems
 * to be missing from such a file may only have been lost by the parser.
 *
 * @example
 * ```ts
 * const entry = { methods: [], problems: [{ message: "A brace is missing." }] };
 * ifParsed(() => fail("There is no method."))({ source: { entry } }).status; // => "skip"
 * ```
 */
export function ifParsed(
  rule: (context: SourceContext) => Verdict,
): (context: SourceContext) => Verdict {
  return (context) => {
    const { methods, problems } = context.source.entry;
    const verdict = rule(context);
    const doubtful = verdict.status === "fail" || methods.length === 0;
    return doubtful && problems.length > 0 ? skip("builds") : verdict;
  };
}

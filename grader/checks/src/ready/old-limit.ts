import { fail, pass, review, type Transcript, textsOf, upTo, type Verdict } from "@funfair/engine";
import { linesOf } from "../text/lines";

/** A word that may be the plural of what a number counts, as in "100 games". */
const PLURAL = String.raw` (?!(as|is|this|unless)\b)[a-z]+s\b`;

/** In an example, the old limit is only one among others. Words can spare a program, and no more. */
const SUPPOSING = /example|\be\.g\b|suppose|\bif the (max|range|limit)|default|normally|usually/i;

/** After one of these, a 1 numbers a piece of work, as in "LAB 1 CS 100", and starts no range. */
const NUMBERED = String.raw`(?<!\b([Ll]ab|[Pp]roject|[Aa]ssignment|[Hh]omework|[Ee]xercise|[Pp]rogram|[Ww]eek|[Pp]art|[Hh]w) #?)`;

function patternsFor(limit: number, spelled: string): Record<"certain" | "doubtful", RegExp> {
  const old = String.raw`(?<![\d,$]|\d\.)(${limit}|${limit + 1}|${spelled})(?!\d|[.,]\d| ?%| percent)`;
  const from = String.raw`${NUMBERED}\b([01]|one|zero)( \(\w+\))?`;
  // "1 in 100" and "1 of 100" may be odds or a count.
  const word = (length: string): string =>
    String.raw`\W{0,3}(?!(in|of|for)\b)\p{Ll}${length}\W{0,3}`;
  // A long word joins a range only within a sentence, and not in a heading such as "Lab 1 section 100".
  const lowEnd = String.raw`${from}( ?([-–,&~]|\.\.+) ?|${word("{1,3}")})|(?<!\p{L})\p{Ll}+ ${from}${word("+")}`;
  // A word in capitals before the number makes it a name, as in "CS 100".
  const alone = String.raw`(\b[a-z]+ |([Mm]ax|MAX|[Ll]imit)\w*\W+)(?!${limit + 1})`;
  return {
    certain: new RegExp(`(${lowEnd})${old}(?!${PLURAL})`, "u"),
    doubtful: new RegExp(`${alone}${old}(?!${PLURAL})|${from}( [a-z]+ |-)${old}`),
  };
}

function sentenceWith(pattern: RegExp, text: string): string | undefined {
  const lines = linesOf(text).map((line) => line.trim());
  // A sentence may be wrapped, and a line may end without a full stop.
  return [...lines, lines.join(" ")]
    .flatMap((line) => line.split(/(?<=[.!?])(?<!e\.g\.)\s+(?=\D)/))
    .find((sentence) => {
      const isShouted = sentence === sentence.toUpperCase();
      const at = (isShouted ? sentence.toLowerCase() : sentence).search(pattern);
      return at >= 0 && !SUPPOSING.test(sentence.slice(0, at));
    });
}

/**
 * A copy whose upper limit has been changed no longer speaks of the old one. Both ends of the old
 * range, with only a sign or one word between them, fail in any language: "1 to 100", "1-100".
 * Anywhere else the number may mean anything, so a person decides.
 * `spelled` is a pattern for the limit in words. The message suits {@link followsConstant}.
 *
 * @example
 * ```ts
 * forgetsOldLimit(await program.run(), 6, "six").status; // => "pass"
 * ```
 */
export function forgetsOldLimit(run: Transcript, limit: number, spelled = "(?!)"): Verdict {
  const texts = textsOf(run);
  for (const [kind, pattern] of Object.entries(patternsFor(limit, spelled))) {
    for (const [typed, text] of texts.entries()) {
      const sentence = sentenceWith(pattern, text);
      if (sentence === undefined) continue;
      const evidence = { transcript: upTo(run, typed) };
      return kind === "certain"
        ? fail(`the program still spoke of ${limit} as the maximum.`, evidence)
        : review(`the program still said "${sentence}" Is that the old maximum?`, evidence);
    }
  }
  return pass();
}

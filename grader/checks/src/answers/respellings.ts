/** Numbers that a plain reading misses, because of how a program wrote them. */
import { type Transcript, textsOf } from "@funfair/engine";

/** In "x is-1", a space was forgotten before the sign. */
const withSignsApart = (text: string): string =>
  text.replace(/(?<=[\p{L})])-(?=\p{Sc}?\d)/gu, " -");

/** In a row with a number of its own, such as "4 stars: none", the word stands for a count of 0. */
const withZeroFigures = (text: string): string =>
  text.replace(/^.*\d.*$/gm, (row) => row.replace(/\b(no|none|zero|nobody|never)\b/gi, "0"));

/** In "Miles Kilometres1 1.609", a line break was forgotten between a heading and its first row. */
const withHeadingsApart = (text: string): string =>
  text.replace(/^[^\d\n:=]{8,200}?(?=-?[\d.,]+[ \t|]+-?\d[^\p{L}\n]*$)/gmu, "$&\n");

/** "4 dollars and 5 cents" is 4.05. */
const withCentsJoined = (text: string): string =>
  text.replace(
    /(?<=\d) (?:dollars?|euros?|pounds?),? (?:and )?(\d\d?) (?:cents?|pence)/gi,
    (_, cents: string) => `.${cents.padStart(2, "0")}`,
  );

/** The ways to respell a run that would change one of these, beginning with leaving it as it is. */
export function* respellingsFor(
  runs: readonly Transcript[],
): Generator<(run: Transcript) => Transcript> {
  yield (run) => run;
  const texts = runs.flatMap(textsOf);
  for (const respell of [withSignsApart, withZeroFigures, withHeadingsApart, withCentsJoined]) {
    if (texts.every((text) => respell(text) === text)) continue;
    yield (run) => ({
      ...run,
      events: run.events.map((it) =>
        it.kind === "output" ? { ...it, text: respell(it.text) } : it,
      ),
    });
  }
}

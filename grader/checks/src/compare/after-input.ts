/** `prompts: free`: text is compared only where it is the program's answer, and not its question. */
import { allSame } from "../answers/groups";
import { linesOf, shapeOf } from "../text/lines";

/** How two outputs differ, if they do. */
type Compare = (wanted: readonly string[], shown: readonly string[]) => string | undefined;

/** What a program printed before the first of the handout's lines, and after each. */
export type Replies = readonly string[];

const withoutLastLine = (text: string): string => text.trimEnd().replace(/.*$/, "");

/**
 * Gives the function that takes the questions out of a program's replies to all but the last line.
 * A question is left unended, or came before any input too, or is how every reply ends.
 */
function answersReader(runs: readonly Replies[]): (replies: Replies) => string[] {
  const endings = runs
    .flatMap((texts) => texts.slice(1, -1))
    .map((it) => shapeOf(linesOf(it).at(-1) ?? ""));
  const hasMore = runs.some((texts) => texts.slice(1, -1).some((it) => linesOf(it).length > 1));
  const endsAlike = hasMore && allSame(endings);
  return ([opening = "", ...later]) => {
    const asked = linesOf(opening).map(shapeOf);
    const replies = later
      .slice(0, -1)
      .map((text) => (endsAlike || !text.endsWith("\n") ? withoutLastLine(text) : text));
    return replies
      .flatMap(linesOf)
      .filter((line) => !asked.includes(shapeOf(line)))
      .map((line) => `${line}\n`);
  };
}

/**
 * Gives the function that compares what follows the last line. Where that is the same in every case,
 * as after a loop, the answers must be in the replies before it, so those are compared instead.
 */
export function sameAfterInput(
  compare: Compare,
  cases: readonly { wanted: Replies; shown: Replies }[],
): (each: { wanted: Replies; shown: Replies; asksMore: boolean }) => string | undefined {
  const references = cases.map(({ wanted }) => wanted);
  const wantedIn = answersReader(references);
  const isLoop =
    allSame(references.map((texts) => texts.at(-1))) &&
    !allSame(references.map((texts) => wantedIn(texts).join("")));
  const shownIn = answersReader(cases.map(({ shown }) => shown));
  return ({ wanted, shown, asksMore }) => {
    const last = shown.at(-1) ?? "";
    if (isLoop) {
      // A program that reads all its input first answers it all at the end.
      const isLate = shown.slice(1, -1).join("") === "";
      const answers = wantedIn(wanted);
      if (isLate)
        return compare(
          answers,
          linesOf(last)
            .slice(0, answers.length)
            .map((it) => `${it}\n`),
        );
      return compare(answers, shownIn(shown));
    }
    const difference = compare(wanted.slice(-1), [last]);
    // A pause or an offer to go again has a prompt of its own.
    const endsInPrompt = asksMore && /\p{L}/u.test(linesOf(last).at(-1) ?? "");
    return difference && endsInPrompt
      ? compare(wanted.slice(-1), [withoutLastLine(last)])
      : difference;
  };
}

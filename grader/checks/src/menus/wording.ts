import { offersIn } from "../conversation/offers";
import { answersTo, speaksOfQuitting } from "../conversation/wording";
import { linesOf } from "../text/lines";
import type { MenuSettings } from "./settings";

const QUESTION = /how (many|often)|(number|amount|#) of|\btimes\W*$/i;
const RESULTS = /result|\bstat(s|istic)|report|summary/i;

/** Whether a text lists options on lines of their own, and one of them quits. */
export function listsOptions(text: string): boolean {
  const options = linesOf(text).filter((line) => /^\W*(press |enter |type )?\w\b/i.test(line));
  return options.length >= 2 && options.some(speaksOfQuitting);
}

/** Whether a text offers to play or to quit, in a list or as in "Enter 1 to play or 2 to quit". */
export function offersPlayOrQuit(text: string): boolean {
  const offersBoth = (line: string): boolean => {
    const quits = offersIn(line).map(({ label }) => /quit|exit|stop|leave|\bend\b/i.test(label));
    return quits.includes(true) && quits.includes(false);
  };
  return listsOptions(text) || linesOf(text).some(offersBoth);
}

/** Whether a text seems to end by asking for the number. */
export function asksForNumber(text: string, { words }: MenuSettings): boolean {
  const asksWithin = (lines: number): boolean => {
    const end = linesOf(text).slice(-lines).join("\n");
    return QUESTION.test(end) || !!words?.question?.test(end);
  };
  return asksWithin(1) || (!listsOptions(text) && asksWithin(3));
}

function optionsAbout(text: string, ...subjects: (RegExp | undefined)[]): string[] {
  const options = offersIn(text).filter(
    ({ label }) => subjects.some((subject) => subject?.test(label)) && !speaksOfQuitting(label),
  );
  return [...new Set(options.map(({ key }) => key))];
}

/** The answers that a text offers for seeing a round's results, in the order of the menu. */
export function resultOptions(text: string, { words }: MenuSettings): string[] {
  return optionsAbout(text, RESULTS, words?.results).slice(0, 3).reverse();
}

/** The answers that may lead towards a round, with `probe` early where a number is likely. */
export function answersTowardsRound(text: string, probe: string, settings: MenuSettings): string[] {
  const answers = [
    ...optionsAbout(text, settings.words?.play).slice(0, 2),
    ...answersTo(text, "play"),
  ];
  // A number of three digits would start a long round.
  const short = answers.filter((answer) => !/^\d{3}/.test(answer));
  return [...new Set(short.toSpliced(asksForNumber(text, settings) ? 0 : 1, 0, probe))];
}

/** The numbers and quoted words that a text mentions in the same line as quitting. */
export function quitValuesIn(text: string): string[] {
  return linesOf(text)
    .filter(speaksOfQuitting)
    .flatMap((line) => line.match(/(?<!\w)-?\d+|(?<=["'])\w+(?=["'])/g) ?? [])
    .slice(0, 6);
}

import { withoutCodes } from "../text/codes";

/** How much of each text a message quotes on either side of the first difference. */
const AROUND = 30;

/** What a person sees: a line that is typed ends the line of its prompt. */
export function onScreen(texts: readonly string[]): string {
  const ended = texts.map((text, at) =>
    at === texts.length - 1 || /(^|\n)$/.test(text) ? text : `${text}\n`,
  );
  return withoutCodes(ended.join(""));
}

function squeezed(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** The first index at which two sequences differ. */
export function firstDifference<Item>(a: ArrayLike<Item>, b: ArrayLike<Item>): number | undefined {
  for (let at = 0; at < Math.max(a.length, b.length); at++) if (a[at] !== b[at]) return at;
  return undefined;
}

/** Quotes both texts, one above the other, with a mark under the first difference. */
function marked(wanted: string, shown: string, at: number): string {
  const from = Math.max(0, at - AROUND);
  const lead = from > 0 ? "…" : "";
  const piece = (text: string): string =>
    `"${lead}${text.slice(from, at + AROUND)}${text.length > at + AROUND ? "…" : ""}"`;
  const mark = `${" ".repeat(13 + lead.length + at - from)}^`;
  return `  Expected: ${piece(wanted)}\n  Found:    ${piece(shown)}\n${mark}`;
}

/** How an output differs from the reference's, but for letter case and runs of white space. */
export function textDifference(
  wanted: readonly string[],
  shown: readonly string[],
): string | undefined {
  const [right, given] = [squeezed(onScreen(wanted)), squeezed(onScreen(shown))];
  const at = firstDifference(right.toLowerCase(), given.toLowerCase());
  if (at === undefined) return undefined;
  const how =
    at >= given.length ? "stops too soon" : at >= right.length ? "goes on too long" : "differs";
  return `The output ${how}.\n${marked(right, given, at)}`;
}

function trimmedLines(text: string): string[] {
  const whole = text.trimEnd();
  return whole === "" ? [] : whole.split(/\r\n|[\r\n]/).map((line) => line.trimEnd());
}

/** How a text differs from the reference's, but for line ends and trailing space. */
export function lineDifference(name: string, wanted: string, shown: string): string | undefined {
  const [right, given] = [trimmedLines(wanted), trimmedLines(shown)];
  const at = firstDifference(right, given);
  if (at === undefined) return undefined;
  const [line, other] = [right[at], given[at]].map((it) =>
    it?.replaceAll("\t", "⇥").slice(0, 2000),
  );
  const where = `Line ${at + 1} of ${name}`;
  if (line === undefined) return `${where} is one too many: "${other?.slice(0, 4 * AROUND)}"`;
  if (other === undefined)
    return `${where} is missing. It should be "${line.slice(0, 4 * AROUND)}"`;
  return `${where} differs.\n${marked(line, other, firstDifference(line, other) ?? 0)}`;
}

/** How an output differs from the reference's, to the letter and the space. */
export function exactDifference(
  wanted: readonly string[],
  shown: readonly string[],
): string | undefined {
  return lineDifference("the output", onScreen(wanted), onScreen(shown));
}

/** A text in lower case, with single spaces and straight apostrophes. */
export function plainly(text: string): string {
  return squeezed(text).toLowerCase().replace(/[‘’]/g, "'");
}

/** Whether an output holds a phrase, in any letter case. */
export function says(texts: readonly string[], phrase: string): boolean {
  return plainly(onScreen(texts)).includes(plainly(phrase));
}

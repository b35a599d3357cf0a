import { best } from "../lists";
import { linesOf } from "../text/lines";
import { readNumbers } from "../text/numbers";

/**
 * How much the wording around a number suggests that it is the one wanted: below 0 it suggests
 * something else, and from 2 up it is plain. The wording is in lower case, and from the same line.
 */
export type Likeness = (before: string, after: string, value: number) => number;

interface Mention {
  value: number;
  /** The words that lead up to it, which are the same whenever that statement prints. */
  place: string;
  likeness: number;
}

const PLAIN = 2;

/** What a place gains by having behaved as the wanted number does: more than wording can give. */
const TRUST = 20;

/** Wording further from a number than this says nothing about it. */
const REACH = 60;

/** Only the end of a flood of output is read. */
const LONGEST_TEXT = 6000;

function placeOf(before: string, after: string): string {
  const tokens = (text: string): string[] =>
    text.replace(/(?:(?<=^|[\s:(])-)?\d+(?:\.\d+)?/g, "0").match(/\p{L}+|\S/gu) ?? [];
  const lead = tokens(before).slice(-3).join(" ");
  return /\p{L}/u.test(lead) ? lead : `${lead}|${tokens(after)[0] ?? ""}`;
}

function mentionsInLine(line: string, likeness: Likeness): Mention[] {
  const numbers = readNumbers(line, "list").filter(({ value }) => Number.isFinite(value));
  return numbers.map(({ value, start, text }) => {
    const sentences = line.slice(Math.max(0, start - REACH), start).split(/[.!?]\s+/);
    const [before, after] = [
      sentences.at(-1) ?? "",
      line.slice(start + text.length).slice(0, REACH),
    ];
    return { value, place: placeOf(before, after), likeness: likeness(before, after, value) };
  });
}

/**
 * Picks one number out of each text, where the check cannot know its value beforehand but knows how
 * it must behave: a program's own move, say. It starts from wording, and learns which places to trust.
 *
 * @example
 * ```ts
 * const [first, second] = ["Bid 10 of 50", "Bid 20 of 50"];
 * const rises = (reader) => Number(reader.numberIn(second) > reader.numberIn(first));
 * new NumberReader(() => 0).fitted([first, second], rises).numberIn("Bid 35 of 50"); // => 35
 * ```
 */
export class NumberReader {
  private trust: ReadonlyMap<string, number> = new Map();
  /** Places that have been seen beside the wanted number. */
  private bystanders: ReadonlySet<string> = new Set();
  private parsed = new Map<string, Mention[]>();

  /** A new reader goes by wording alone. */
  constructor(private readonly likeness: Likeness) {}

  /** The likeliest number, and the last of equals; `undefined` if all look like something else. */
  numberIn(text: string): number | undefined {
    return this.pick(text)?.value;
  }

  /** Whether a text holds a number in a trusted place, or one that is plainly worded. */
  shows(text: string): boolean {
    return this.pick(text, PLAIN) !== undefined;
  }

  /** The numbers in trusted places. */
  knownIn(text: string): number[] {
    const known = this.mentionsIn(text).filter(({ place }) => this.trust.has(place));
    return known.map(({ value }) => value);
  }

  /** Whether a text holds this value, other than in wording that plainly means something else. */
  names(text: string, value: number): boolean {
    return this.mentionsIn(text).some((each) => each.value === value && this.score(each) > -PLAIN);
  }

  /** A reader that trusts one place of these texts after another, for as long as its points rise. */
  fitted(texts: readonly string[], pointsOf: (reader: NumberReader) => number): NumberReader {
    const places = this.placesIn(texts);
    let [chosen, points]: [NumberReader, number] = [this, pointsOf(this)];
    for (let from: NumberReader | undefined; from !== chosen; ) {
      from = chosen;
      for (const place of places) {
        const reader: NumberReader = from.trusting([place]);
        const gained = pointsOf(reader);
        if (gained > points) [chosen, points] = [reader, gained];
      }
    }
    return chosen;
  }

  /** A reader that also trusts the places from which this one picks in these texts. */
  confirmedBy(texts: readonly string[]): NumberReader {
    return this.trusting(texts.flatMap((text) => this.pick(text)?.place ?? []));
  }

  /** A reader that knows the other numbers of these texts, and so can spot one that is worded anew. */
  usedTo(texts: readonly string[]): NumberReader {
    const reader = this.trusting([]);
    reader.bystanders = this.placesIn(texts);
    return reader;
  }

  private trusting(places: readonly string[]): NumberReader {
    const trust = new Map(this.trust);
    for (const place of new Set(places)) trust.set(place, (trust.get(place) ?? 0) + TRUST);
    const reader = new NumberReader(this.likeness);
    [reader.trust, reader.bystanders, reader.parsed] = [trust, this.bystanders, this.parsed];
    return reader;
  }

  private pick(text: string, least = 0): Mention | undefined {
    const fit = this.mentionsIn(text).filter((mention) => this.score(mention) >= least);
    const fresh = fit.filter(({ place }) => this.trust.has(place) || !this.bystanders.has(place));
    return best((fresh.length > 0 ? fresh : fit).reverse(), (mention) => this.score(mention));
  }

  private score({ place, likeness }: Mention): number {
    return likeness + (this.trust.get(place) ?? 0);
  }

  private placesIn(texts: readonly string[]): Set<string> {
    return new Set(texts.flatMap((text) => this.mentionsIn(text)).map(({ place }) => place));
  }

  private mentionsIn(whole: string): Mention[] {
    const text = whole.slice(-LONGEST_TEXT);
    const mentions =
      this.parsed.get(text) ??
      linesOf(text).flatMap((line) => mentionsInLine(line.toLowerCase(), this.likeness));
    this.parsed.set(text, mentions);
    return mentions;
  }
}

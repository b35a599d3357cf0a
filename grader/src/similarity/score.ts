import type { ClassIndex } from "./class-index";
import { answerPrint, type Profile } from "./profile";
import { fingerprint, type Kind, kindOf } from "./reading";

/** Two students whose work is alike. Each share is from 0 to 1. */
export interface Pair {
  a: string;
  /** If either is from an earlier term, it is this one. */
  b: string;
  /** All the evidence together. It is 1 only for identical work. */
  similarity: number;
  /** The share of their unusual code that both have. */
  code: number;
  /** The same for the phrases in their strings and comments. */
  wording: number;
  /** Whether all their own files are the same, character for character. */
  identical: boolean;
  /** The files that are, by `a`'s names. */
  identicalFiles: string[];
  typos: string[];
  /** The checks that both fail in the same unusual way. */
  wrongAnswers: string[];
}

/** A share is of at least this much, so that a few lines in common are never all of a program. */
const LEAST = { code: 40, phrase: 20 };

/**
 * How much of the remaining doubt each kind of evidence removes: wording when all of it is shared,
 * and the others for each one that nobody else has. Those are weak, as two people do slip alike.
 */
const STRENGTH = { wording: 0.8, typo: 0.06, answer: 0.03 };

/** One mistake can fail many checks, so no more than this many typos or wrong answers count. */
const MOST_SLIPS = 3;

const MOST_UNLESS_IDENTICAL = 0.99;

/** Scores pairs of a class's works, which it knows by their numbers. */
export class Scorer {
  private readonly totals: Record<Kind, number>[];

  constructor(
    private readonly profiles: readonly Profile[],
    private readonly index: ClassIndex,
    private readonly typos: ReadonlyMap<number, string>,
  ) {
    this.totals = profiles.map((_, work) => this.shared(work, work).sums);
  }

  /** How alike two works are, and why. */
  pair(first: number, second: number): Pair {
    const [a, b] = [this.profiles[first], this.profiles[second]] as [Profile, Profile];
    const { sums, notable } = this.shared(first, second);
    const identical = a.whole === b.whole;
    const share = (kind: keyof typeof LEAST): number => {
      const both = (this.totals[first]?.[kind] ?? 0) * (this.totals[second]?.[kind] ?? 0);
      return identical ? 1 : sums[kind] / Math.max(Math.sqrt(both), LEAST[kind]);
    };
    const [code, wording] = [share("code"), share("phrase")];
    const doubt =
      (1 - code) *
      (1 - STRENGTH.wording * wording) *
      (1 - STRENGTH.typo * Math.min(sums.word, MOST_SLIPS)) *
      (1 - STRENGTH.answer * Math.min(sums.answer, MOST_SLIPS));
    const isIdentical = ({ hash }: { hash: string }): boolean =>
      identical ||
      (notable.includes(fingerprint("file", hash)) && b.files.some((file) => file.hash === hash));
    return {
      a: a.work.id,
      b: b.work.id,
      similarity: identical ? 1 : Math.min(1 - doubt, MOST_UNLESS_IDENTICAL),
      code,
      wording,
      identical,
      identicalFiles: a.files.filter(isIdentical).map(({ path }) => path),
      typos: notable.flatMap((print) => this.typos.get(print) ?? []).sort(),
      wrongAnswers: a.work.wrongAnswers
        .filter((answer) => notable.includes(answerPrint(answer)))
        .map(({ check }) => check),
    };
  }

  /** The weight of what both have, by kind, and the typos, answers and files among that. */
  private shared(first: number, second: number): { sums: Record<Kind, number>; notable: number[] } {
    const sums = { code: 0, phrase: 0, word: 0, answer: 0, file: 0 };
    const notable: number[] = [];
    const [own, other] = [this.profiles[first], this.profiles[second]] as [Profile, Profile];
    for (let at = 0, otherAt = 0; at < own.prints.length; at++) {
      const print = own.prints[at] as number;
      while (otherAt < other.prints.length && (other.prints[otherAt] as number) < print) otherAt++;
      if (other.prints[otherAt] !== print) continue;
      const [kind, weight] = [kindOf(print), this.index.weight(first, at)];
      if (weight === 0 || (kind === "word" && !this.typos.has(print))) continue;
      sums[kind] += weight;
      if (kind !== "code" && kind !== "phrase") notable.push(print);
    }
    return { sums, notable };
  }
}

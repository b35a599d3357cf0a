import { fingerprint } from "./reading";

/** Shorter words are mostly one letter away from other real words. */
const SHORTEST = 5;

/** A word is taken as rightly spelled when this many times as many students use it as its twin. */
const MORE_USUAL = 2;

/** From this length, a wrong or missing letter seldom makes another real word. */
const LONG = 7;

/**
 * What a word has in common with its misspellings: its letters with none doubled and the inner ones
 * in any order, and for a long word also what is left without any one inner letter.
 */
function skeletonsOf(word: string): string[] {
  const [first, ...rest] = word.replace(/(.)\1+/gu, "$1");
  const jumbled = `${first} ${rest.slice(0, -1).sort().join("")} ${rest.at(-1)}`;
  const inner = Array.from({ length: word.length < LONG ? 0 : word.length - 2 }, (_, at) => at + 1);
  return [word, jumbled, ...inner.map((at) => word.slice(0, at) + word.slice(at + 1))];
}

/** The words of a class. It stands in for a dictionary, so typos are found in any language. */
export class Vocabulary {
  private readonly users = new Map<string, number>();

  /** Counts one student's words, and returns their fingerprints. */
  add(words: Iterable<string>, users = 1): number[] {
    return [...words]
      .filter((word) => word.length >= SHORTEST)
      .map((word) => {
        this.users.set(word, (this.users.get(word) ?? 0) + users);
        return fingerprint("word", word);
      });
  }

  /** The same for words that everyone was given, which count as rightly spelled. */
  addGiven(words: Iterable<string>): number[] {
    return this.add(words, Number.POSITIVE_INFINITY);
  }

  /** The words that are one slip away from a much more usual word, by fingerprint. */
  typos(): Map<number, string> {
    const mostUsers = new Map<string, number>();
    const shared = [...this.users].filter(([, users]) => users > 1);
    for (const [word, users] of shared) {
      for (const key of skeletonsOf(word)) {
        mostUsers.set(key, Math.max(users, mostUsers.get(key) ?? 0));
      }
    }
    const typos = shared.filter(([word, users]) =>
      skeletonsOf(word).some((key) => (mostUsers.get(key) ?? 0) / users >= MORE_USUAL),
    );
    return new Map(typos.map(([word]) => [fingerprint("word", word), word]));
  }
}

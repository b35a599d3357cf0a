import { type Mention, mentionsIn, PLAIN_GUESS } from "./mentions";

/** What a slot gains by having behaved like the guess: more than any wording can give. */
const TRUST = 20;

/** Finds the guess among the numbers that a program prints. */
export class Reader {
  /** With no weights it goes by wording alone. */
  constructor(
    private readonly weights: ReadonlyMap<string, number> = new Map(),
    private readonly bystanders: ReadonlySet<string> = new Set(),
  ) {}

  /** A reader that also prefers the numbers in these slots. */
  trusting(slots: Iterable<string>): Reader {
    const weights = new Map(this.weights);
    for (const slot of new Set(slots)) weights.set(slot, (weights.get(slot) ?? 0) + TRUST);
    return new Reader(weights, this.bystanders);
  }

  /** A reader that knows the other numbers of these guesses, and so can spot a guess worded anew. */
  knowingBystanders(texts: readonly string[]): Reader {
    const slots = texts.flatMap(mentionsIn).map(({ slot }) => slot);
    return new Reader(this.weights, new Set(slots));
  }

  /** The likeliest guess, and the last of equals; `undefined` if all look like something else. */
  pick(mentions: readonly Mention[], least = 0): Mention | undefined {
    const fit = mentions.filter((mention) => this.score(mention) >= least);
    const fresh = fit.filter(({ slot }) => this.weights.has(slot) || !this.bystanders.has(slot));
    let best: Mention | undefined;
    for (const mention of fresh.length > 0 ? fresh : fit) {
      if (!best || this.score(mention) >= this.score(best)) best = mention;
    }
    return best;
  }

  /** The guess in a turn's text. */
  guessIn(text: string): number | undefined {
    return this.pick(mentionsIn(text))?.value;
  }

  /** Whether a text holds a number that is learned, or plainly worded, to be a guess. */
  showsGuess(text: string): boolean {
    return this.pick(mentionsIn(text), PLAIN_GUESS) !== undefined;
  }

  /** The numbers printed just as the program prints its guesses. */
  knownGuessesIn(text: string): number[] {
    return mentionsIn(text)
      .filter(({ slot }) => this.weights.has(slot))
      .map(({ value }) => value);
  }

  /** Whether a text names this number as a guess or an answer, and not as a bound or a count. */
  names(text: string, value: number): boolean {
    return mentionsIn(text).some((each) => each.value === value && this.score(each) > -PLAIN_GUESS);
  }

  private score({ slot, likeness }: Mention): number {
    return likeness + (this.weights.get(slot) ?? 0);
  }
}

/** The reader that has learned nothing. */
export const BY_WORDING = new Reader();

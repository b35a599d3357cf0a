import { InputMismatchException, NoSuchElementException } from "./errors";
import { host } from "./host";
import { shared } from "./shared";

const WHOLE = /^[+-]?(\d+|[1-9]\d{0,2}(,\d{3})+)$/;
const DECIMAL = /^[+-]?(((\d+|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?|\.\d+)([eE][+-]?\d+)?|NaN|Infinity)$/;

function toDouble(word: string): number | undefined {
  return DECIMAL.test(word) ? Number(word.replaceAll(",", "")) : undefined;
}

function toInt(word: string): number | undefined {
  const value = WHOLE.test(word) ? Number(word.replaceAll(",", "")) : Number.NaN;
  return value === (value | 0) ? value | 0 : undefined;
}

/**
 * Reads what the user types, as Java's `Scanner` does. Each method waits until there is something
 * to read. All Scanners share one keyboard, so a program may make as many as it likes.
 *
 * @example
 * ```ts
 * const keyboard = new Scanner();
 * print("Your name and age? ");
 * // The user types: Ada 36
 * keyboard.next(); // => "Ada"
 * keyboard.nextInt(); // => 36
 * ```
 */
export class Scanner {
  private readonly input: { unread: string };

  /** With a text, it reads that text in place of the keyboard: the words of one line, say. */
  constructor(text?: string) {
    this.input = typeof text === "string" ? { unread: text } : shared;
  }

  /** Reads one word, skipping the spaces and line breaks before it. */
  next(): string {
    return this.take((word) => word, "a word");
  }

  /**
   * Reads one word as a whole number, from -2147483648 to 2147483647.
   * @throws {@link InputMismatchException} if it is anything else.
   */
  nextInt(): number {
    return this.take(toInt, "a whole number");
  }

  /**
   * Reads one word as a number, which may have a fraction.
   * @throws {@link InputMismatchException} if it is anything else.
   */
  nextDouble(): number {
    return this.take(toDouble, "a number");
  }

  /** Reads the rest of the line. Straight after `next` or `nextInt`, that is often empty. */
  nextLine(): string {
    if (!this.hasNextLine()) this.outOfInput();
    const end = `${this.input.unread}\n`.indexOf("\n");
    const line = this.input.unread.slice(0, end);
    this.input.unread = this.input.unread.slice(end + 1);
    return line;
  }

  /** Whether another word comes before input ends. It stays unread. */
  hasNext(): boolean {
    return this.peek() !== undefined;
  }

  /** Whether {@link Scanner.nextInt} would succeed. The word stays unread. */
  hasNextInt(): boolean {
    return toInt(this.peek() ?? "") !== undefined;
  }

  /** Whether {@link Scanner.nextDouble} would succeed. The word stays unread. */
  hasNextDouble(): boolean {
    return toDouble(this.peek() ?? "") !== undefined;
  }

  /** Whether another line, or the rest of one, comes before input ends. */
  hasNextLine(): boolean {
    return this.input.unread !== "" || this.readMore();
  }

  /** Does nothing, since the keyboard needs no closing. It is here for the Java habit. */
  close(): void {}

  /** Waits for one more line. False when input has ended. */
  private readMore(): boolean {
    const line = this.input === shared ? host().readLine() : null;
    if (line !== null) this.input.unread += `${line}\n`;
    return line !== null;
  }

  /** Waits for the next word, and leaves it unread. */
  private peek(): string | undefined {
    do {
      const word = /\S+/.exec(this.input.unread);
      if (word) return word[0];
    } while (this.readMore());
    return undefined;
  }

  private outOfInput(): never {
    if (this.input === shared) host().outOfInput?.();
    throw new NoSuchElementException("There is no more input.");
  }

  private take<T>(convert: (word: string) => T | undefined, wanted: string): T {
    const word = this.peek() ?? this.outOfInput();
    this.input.unread = this.input.unread.trimStart();
    const value = convert(word);
    if (value === undefined) throw new InputMismatchException(`"${word}" is not ${wanted}.`);
    this.input.unread = this.input.unread.slice(word.length);
    return value;
  }
}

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

/** Waits for one more line. False when input has ended. */
function readMore(): boolean {
  const line = host().readLine();
  if (line !== null) shared.unread += `${line}\n`;
  return line !== null;
}

/** Waits for the next word, and leaves it unread. */
function peek(): string | undefined {
  do {
    const word = /\S+/.exec(shared.unread);
    if (word) return word[0];
  } while (readMore());
  return undefined;
}

function outOfInput(): never {
  host().outOfInput?.();
  throw new NoSuchElementException("There is no more input.");
}

function take<T>(convert: (word: string) => T | undefined, wanted: string): T {
  const word = peek() ?? outOfInput();
  shared.unread = shared.unread.trimStart();
  const value = convert(word);
  if (value === undefined) throw new InputMismatchException(`"${word}" is not ${wanted}.`);
  shared.unread = shared.unread.slice(word.length);
  return value;
}

/**
 * Reads what the user types, as Java's `Scanner` does. Each method waits until there is something
 * to read. All Scanners share one keyboard, so a program may make as many as it likes.
 *
 * @example
 * ```ts
 * const keyboard = new Scanner();
 * print("How old are you? ");
 * const age = keyboard.nextInt();
 * ```
 */
export class Scanner {
  /** Reads one word, skipping the spaces and line breaks before it. */
  next(): string {
    return take((word) => word, "a word");
  }

  /**
   * Reads one word as a whole number, from -2147483648 to 2147483647.
   * @throws {@link InputMismatchException} if it is anything else.
   */
  nextInt(): number {
    return take(toInt, "a whole number");
  }

  /**
   * Reads one word as a number, which may have a fraction.
   * @throws {@link InputMismatchException} if it is anything else.
   */
  nextDouble(): number {
    return take(toDouble, "a number");
  }

  /** Reads the rest of the line. Straight after `next` or `nextInt`, that is often empty. */
  nextLine(): string {
    if (!this.hasNextLine()) outOfInput();
    const end = shared.unread.indexOf("\n");
    const line = shared.unread.slice(0, end);
    shared.unread = shared.unread.slice(end + 1);
    return line;
  }

  /** Whether another word comes before input ends. It stays unread. */
  hasNext(): boolean {
    return peek() !== undefined;
  }

  /** Whether {@link Scanner.nextInt} would succeed. The word stays unread. */
  hasNextInt(): boolean {
    return toInt(peek() ?? "") !== undefined;
  }

  /** Whether {@link Scanner.nextDouble} would succeed. The word stays unread. */
  hasNextDouble(): boolean {
    return toDouble(peek() ?? "") !== undefined;
  }

  /** Whether another line, or the rest of one, comes before input ends. */
  hasNextLine(): boolean {
    return shared.unread !== "" || readMore();
  }

  /** Does nothing, since the keyboard needs no closing. It is here for the Java habit. */
  close(): void {}
}

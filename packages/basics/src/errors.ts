/**
 * Thrown when a program reads after its input has ended. At a terminal it just stops instead.
 *
 * @example
 * ```ts
 * const words = new Scanner("only");
 * words.next(); // => "only"
 * try {
 *   words.next();
 * } catch (error) {
 *   error instanceof NoSuchElementException; // => true
 * }
 * ```
 */
export class NoSuchElementException extends Error {
  /** The error's kind, named as in Java. */
  override name = "NoSuchElementException";
}

/**
 * Thrown when the next word is not the kind of number asked for. The word is left unread.
 *
 * @example
 * ```ts
 * const keyboard = new Scanner();
 * try {
 *   keyboard.nextInt(); // The user types: twelve
 * } catch (error) {
 *   error instanceof InputMismatchException; // => true
 *   keyboard.next(); // => "twelve"
 * }
 * ```
 */
export class InputMismatchException extends NoSuchElementException {
  /** The error's kind, named as in Java. */
  override name = "InputMismatchException";
}

/** Thrown when a program reads after its input has ended. At a terminal it just stops instead. */
export class NoSuchElementException extends Error {
  /** The error's kind, named as in Java. */
  override name = "NoSuchElementException";
}

/** Thrown when the next word is not the kind of number asked for. The word is left unread. */
export class InputMismatchException extends NoSuchElementException {
  /** The error's kind, named as in Java. */
  override name = "InputMismatchException";
}

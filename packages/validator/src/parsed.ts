/** A line that was valid. */
export interface Accepted<T> {
  /** Tells this from {@link Refused}. */
  ok: true;
  /** What the line meant. */
  value: T;
}

/** A line that was not valid. */
export interface Refused {
  /** Tells this from {@link Accepted}. */
  ok: false;
  /** What was wrong, as a sentence for the person who typed it. */
  reason: string;
}

/** What a parser makes of a line. Test `ok` to learn which it is. */
export type Parsed<T> = Accepted<T> | Refused;

/** The result for a valid line. */
export function accept<T>(value: T): Accepted<T> {
  return { ok: true, value };
}

/** The result for a line that is not valid. */
export function refuse(reason: string): Refused {
  return { ok: false, reason };
}

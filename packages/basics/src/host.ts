import { shared } from "./shared";
import { terminalHost } from "./terminal";

export { lineReader, type TerminalFiles, writeAll } from "./descriptors";
export { terminalHost } from "./terminal";

/** One thing drawn on a panel, or done to it. */
export interface DrawCall {
  /**
   * `open` (args: width, height), `background`, `clear`, or a Graphics method's own name, such as
   * `fillOval`, with that method's numbers as `args`.
   */
  op: string;
  /** The call's numbers, in the method's own order. */
  args: number[];
  /** The pen, or the new background, as `#rrggbb` (`#rrggbbaa` when not opaque). */
  color: string;
  /** What `drawString` wrote. */
  text?: string;
}

/** Everything a program can do to the world. A terminal, a page and the grader each supply one. */
export interface Host {
  /** Shows text, adding no line break. */
  write(text: string): void;
  /** Waits for a line and returns it without its line break; `null` once input has ended. */
  readLine(): string | null;
  /** A whole number from 0 up to but not including `bound`; for a bound of 0, a fraction. */
  random(bound: number): number;
  /** Waits, which also shows the frame drawn so far. */
  sleep(milliseconds: number): void;
  /** Draws on the panel. */
  draw(call: DrawCall): void;
  /** Hears of each draw from a seeded `Random`, which makes its own numbers. */
  seededDraw?(bound: number): void;
  /** The program needs input that will never come. Unless this stops it, the read throws. */
  outOfInput?(): void;
}

/**
 * The host in use: the terminal, until {@link setHost} names another.
 *
 * @example
 * ```ts
 * host().write("Hello"); // Prints: Hello
 * ```
 */
export function host(): Host {
  shared.host ??= terminalHost();
  return shared.host;
}

/**
 * Replaces the host, and forgets any unread input. `undefined` brings the terminal back.
 *
 * @example
 * ```ts
 * setHost({ ...host(), readLine: () => "yes" });
 * new Scanner().next(); // => "yes"
 * ```
 */
export function setHost(next: Host | undefined): void {
  shared.host = next;
  shared.unread = "";
}

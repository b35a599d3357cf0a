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
}

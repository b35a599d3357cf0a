import { println } from "@funfair/basics";

/** The banner above the menu. */
export class Heading {
  /** Prints the title and today's date. */
  static show(): void {
    // TODO: print a heading. `new Date()` is the present moment.
  }
}

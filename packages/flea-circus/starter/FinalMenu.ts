import { println } from "@funfair/basics";
import { Validator } from "@funfair/validator";
import { FleaProject } from "./FleaProject";
import { Heading } from "./Heading";

/** Talks to the user. */
export class FinalMenu {
  /** Plays rounds until the user chooses to exit. */
  static menu(): void {
    // TODO: show the heading and the menu, ask for the rings through Validator, and play a round.
    // TODO: repeat until the user wants to stop, then thank them.
    println("The circus is not open yet.");
  }
}

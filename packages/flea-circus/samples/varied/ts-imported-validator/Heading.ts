import { println } from "@funfair/basics";

export class Heading {
  static show(): void {
    println("\n>>> Avery's flea circus, " + new Date().toDateString() + " <<<");
  }
}

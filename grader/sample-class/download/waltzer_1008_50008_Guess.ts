// Guessing game, first draft.
import { println } from "@funfair/basics";

export function main(): void {
  println("Think of a number.");
  println("My guess: 50");
}

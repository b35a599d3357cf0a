// My guessing game. Not finished: it only makes one guess.
import { println, Scanner } from "@funfair/basics";

const END: number = 100;

// The first guess.
function firstGuess(typed: Scanner): void {
  println("My guess: " END / 2);
  typed.next();
}

// The start.
export function main(): void {
  println("I am going to guess your number.");
  firstGuess(new Scanner());
}

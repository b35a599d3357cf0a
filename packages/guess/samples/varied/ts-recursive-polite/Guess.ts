// Guess.ts - you think, I guess. Uses recursion which I read about.
import { print, println, Scanner } from "@funfair/basics";
const UPPER_BOUND: number = 100;
// Starts everything
export function main(): void {
  const keyboard: Scanner = new Scanner();
  explain();
  do {
    println();
    println("Please think of a number between 1 and " + UPPER_BOUND + " now.");
    playGame(keyboard, 1, UPPER_BOUND);
  } while (wantsMore(keyboard));
  println("Thank you, have a nice day.");
}
// Explains the game
function explain(): void {
  println("Good day. In this game I try to discover your number. Kindly reply h if yours is higher, l if lower, and correct if I am right.");
}
// Plays one game
function playGame(keyboard: Scanner, from: number, to: number): void {
  if (from > to) { println("I believe you cheated."); return; }
  const guess = Math.trunc((from + to) / 2);
  println(from === to ? "Then it can only be " + guess + "." : "Would it perhaps be " + guess + "?");
  const answer = keyboard.next();
  if (answer === "h") playGame(keyboard, guess + 1, to);
  else if (answer === "l") playGame(keyboard, from, guess - 1);
  else println("Splendid.");
}
// Asks until yes or no
function wantsMore(keyboard: Scanner): boolean {
  while (true) {
    print("Would you care for a further game? ");
    const c = keyboard.next().toUpperCase().charAt(0);
    if (c === "Y") return true;
    if (c === "N") return false;
  }
}

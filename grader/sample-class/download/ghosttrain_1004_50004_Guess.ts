// The computer guesses your number.
import { print, println, Scanner } from "@funfair/basics";

const TOP: number = 100;

// intro
function intro(): void {
  println("Welcome! You think of a number and I guess it.");
  println("Reply with h, l or correct.");
}

// game
function game(keys: Scanner): void {
  let from: number = 1;
  let to: number = TOP;
  println("I'm thinking of a number between 1 and " + TOP + "...");
  let guess: number = Math.floor((from + to) / 2);
  println("My guess: " + guess);
  let said: string = keys.next();
  while (said !== "correct") {
    if (said === "h") {
      to = guess - 1;
    } else if (said === "l") {
      from = guess + 1;
    }
    guess = Math.floor((from + to) / 2);
    println("My guess: " + guess);
    said = keys.next();
  }
}

// main
export function main(): void {
  const keys: Scanner = new Scanner();
  intro();
  do {
    game(keys);
    print("Do you want to play again? ");
  } while (keys.next().toUpperCase().startsWith("Y"));
}

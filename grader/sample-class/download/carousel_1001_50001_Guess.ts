// Guess: the computer finds the user's number by halving the range.
import { print, println, Scanner } from "@funfair/basics";

const MAX: number = 100;

// Explains the game.
function introduce(): void {
  println("Think of a number, and I will find it.");
  println("Answer h if yours is higher, l if it is lower, or correct.");
}

// Plays one game.
function playGame(keyboard: Scanner): void {
  println("Pick a number between 1 and " + MAX + "...");
  let low: number = 1;
  let high: number = MAX;
  let answer: string = "";
  while (answer !== "correct") {
    const guess: number = Math.floor((low + high) / 2);
    println("My guess: " + guess);
    answer = keyboard.next();
    if (answer === "h") {
      low = guess + 1;
    } else if (answer === "l") {
      high = guess - 1;
    }
  }
}

// Plays until the user has had enough.
export function main(): void {
  const keyboard: Scanner = new Scanner();
  introduce();
  let again: string = "y";
  while (again.toLowerCase().startsWith("y")) {
    playGame(keyboard);
    print("Do you want to play again? ");
    again = keyboard.next();
  }
}

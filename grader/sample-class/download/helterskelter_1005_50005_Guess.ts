// A guessing game. The computer always tries the middle.
import { print, println, Scanner } from "@funfair/basics";

const HIGHEST: number = 100;

// Explains the game.
function introduce(): void {
  println("Think of a number, and I will find it.");
  println("Answer h if yours is higher, l if it is lower, or correct.");
}

// Plays one game.
function playGame(reader: Scanner): void {
  println("Pick a number between 1 and " + HIGHEST + "...");
  let low: number = 1;
  let high: number = HIGHEST;
  let answer: string = "";
  while (answer !== "correct") {
    const guess: number = Math.floor((low + high) / 2);
    println("My guess: " + guess);
    answer = reader.next();
    if (answer === "h") {
      low = guess;
    } else if (answer === "l") {
      high = guess;
    }
  }
}

// Plays until the user has had enough.
export function main(): void {
  const reader: Scanner = new Scanner();
  introduce();
  let again: string = "y";
  while (again.toLowerCase().startsWith("y")) {
    playGame(reader);
    print("Do you want to play again? ");
    again = reader.next();
  }
}

// Homework: guessing game where the computer does the guessing
import { print, println, Scanner } from "@funfair/basics";

const LIMIT: number = 100;

// runs the games
export function main(): void {
  const sc: Scanner = new Scanner();
  instructions();
  let playing: boolean = true;
  while (playing) {
    oneGame(sc);
    print("Play again? ");
    playing = sc.next().toLowerCase() === "y";
  }
  println("Bye!");
}

// prints the instructions
function instructions(): void {
  println("This program guesses the number you are thinking of.");
  println("Type h (higher), l (lower) or correct.");
}

// does one game
function oneGame(sc: Scanner): void {
  println("Your number must be between 1 and " + LIMIT);
  let min: number = 1;
  let max: number = LIMIT;
  while (true) {
    const mid: number = Math.floor((min + max) / 2);
    println("I guess " + mid);
    const hint: string = sc.next();
    if (hint === "correct") break;
    if (hint === "h") min = mid + 1;
    if (hint === "l") max = mid - 1;
  }
}

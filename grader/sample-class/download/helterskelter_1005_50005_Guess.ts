// A guessing game. The computer always tries the middle.
import { print, println, Scanner } from "@funfair/basics";

const HIGHEST: number = 100;
const reader: Scanner = new Scanner();

// Says how to play.
function rules(): void {
  println("You choose a number and I work it out.");
  println("After each try, type h for higher, l for lower, or correct.");
}

// Narrows the range until the answer is "correct".
function search(): void {
  let floor: number = 1;
  let ceiling: number = HIGHEST;
  let found: boolean = false;
  println("Choose between 1 and " + HIGHEST + ".");
  while (!found) {
    const middle: number = Math.floor((floor + ceiling) / 2);
    println("Is it " + middle + "?");
    switch (reader.next()) {
      case "h":
        floor = middle;
        break;
      case "l":
        ceiling = middle;
        break;
      case "correct":
        found = true;
    }
  }
}

// Starts here.
export function main(): void {
  rules();
  do {
    search();
    print("Shall we play again? ");
  } while (reader.next().toLowerCase().charAt(0) === "y");
}

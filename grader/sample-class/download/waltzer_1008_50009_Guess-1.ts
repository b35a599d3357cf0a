// Guessing game, final version. It keeps the two nearest numbers that are ruled out.
import { print, println, Scanner } from "@funfair/basics";

const RANGE: number = 100;

// Shows the instructions.
function explain(): void {
  println("Let me read your mind.");
  println("Help me with h (higher), l (lower) and correct.");
}

// Guesses one number.
function guessOne(user: Scanner): void {
  println("Think of a number between 1 and " + RANGE + ".");
  let tooSmall: number = 0;
  let tooBig: number = RANGE + 1;
  let word: string;
  do {
    const attempt: number = tooSmall + Math.floor((tooBig - tooSmall) / 2);
    println("How about " + attempt + "?");
    word = user.next();
    if (word === "h") tooSmall = attempt;
    else if (word === "l") tooBig = attempt;
  } while (word !== "correct");
}

// Repeats the game.
export function main(): void {
  const user: Scanner = new Scanner();
  explain();
  while (true) {
    guessOne(user);
    print("Play again? ");
    if (!user.next().toLowerCase().startsWith("y")) return;
  }
}

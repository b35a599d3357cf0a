// Guess.ts
// The computer finds the player's number by trying a third of the way along.
import { print, println, Scanner } from "@funfair/basics";

export class Guess {
  static readonly MAX: number = 100;

  /** Starts everything. */
  static main(): void {
    const keys: Scanner = new Scanner();
    Guess.explain();
    let playing: boolean = true;
    while (playing) {
      Guess.playGame(keys);
      print("Play again? ");
      const word: string = keys.next().toUpperCase();
      playing = word.charAt(0) !== "N";
    }
    println("Thanks for playing.");
  }

  /** Prints the rules. */
  static explain(): void {
    println("Rules:");
    println("1. Choose a whole number, at most " + Guess.MAX + ".");
    println("2. Answer each guess with h, l or correct.");
    println("3. No cheating.");
  }

  /** Plays until the number is found. */
  static playGame(keys: Scanner): void {
    let first: number = 1;
    let last: number = Guess.MAX;
    let tried: string = "";
    let reply: string = "";
    while (reply !== "correct") {
      const guess: number = first + Math.floor((last - first) / 3);
      if (tried !== "") {
        println("Already tried:" + tried);
      }
      print("Next try: " + guess + " ");
      reply = keys.next();
      tried += " " + guess;
      if (reply === "h") {
        first = guess + 1;
      } else if (reply === "l") {
        last = guess - 1;
      }
    }
  }
}

// A guessing game in which the computer does the guessing. The user thinks of a number and gives
// hints; each guess is the middle of the numbers still possible, so each hint rules out half.

import { print, println, Scanner } from "@funfair/basics";

/** The highest number that the user may think of. */
const MAX: number = 100;

/**
 * Introduces the game, and then plays it for as long as the user likes.
 *
 * @example
 * ```ts
 * main();
 * // Prints: My guess: 50
 * // The user types: h
 * // Prints: My guess: 75
 * ```
 */
export function main(): void {
  const keyboard: Scanner = new Scanner();
  introduce();
  do {
    playGame(keyboard);
  } while (wantsAnotherGame(keyboard));
}

/** Explains the rules. */
function introduce(): void {
  println(`Think of a whole number from 1 to ${MAX}, and I will guess it.`);
  println("After each guess, type h if your number is higher, l if it is lower,");
  println("or correct if I have found it.");
  println();
}

/** Plays one game: guesses until the user says "correct", or no number is left. */
function playGame(keyboard: Scanner): void {
  println(`I'm thinking of a number between 1 and ${MAX}...`);
  // The user's number is always from low to high, both included.
  let low: number = 1;
  let high: number = MAX;
  while (low <= high) {
    const guess: number = Math.floor((low + high) / 2);
    const answer: string = askAbout(guess, keyboard);
    if (answer === "h") {
      low = guess + 1;
    } else if (answer === "l") {
      high = guess - 1;
    } else {
      return;
    }
  }
  println("Those hints contradict each other: no number fits them all.");
}

/** Offers a guess until the answer is "h", "l" or "correct", and returns that answer. */
function askAbout(guess: number, keyboard: Scanner): string {
  while (true) {
    println(`My guess: ${guess}`);
    const answer: string = readWord(keyboard);
    if (answer === "h" || answer === "l" || answer === "correct") {
      return answer;
    }
    println("Please type h, l or correct.");
  }
}

/** Asks whether to play again, until the answer starts with y or n. */
function wantsAnotherGame(keyboard: Scanner): boolean {
  while (true) {
    print("Do you want to play again? ");
    const answer: string = readWord(keyboard);
    if (answer.startsWith("y") || answer.startsWith("n")) {
      return answer.startsWith("y");
    }
    println("Please type yes or no.");
  }
}

/**
 * Reads a line, and returns its first word in lower case, or "" for an empty line.
 * If input has ended, the Scanner ends the program quietly.
 */
function readWord(keyboard: Scanner): string {
  const words: Scanner = new Scanner(keyboard.nextLine());
  if (!words.hasNext()) {
    return "";
  }
  return words.next().toLowerCase();
}

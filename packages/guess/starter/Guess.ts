// TODO: replace this line with a comment that says what the program does.

import { print, println, Scanner } from "@funfair/basics";

// TODO: declare a constant for the maximum.

// TODO: replace this line with a comment on main.
export function main(): void {
  const keyboard: Scanner = new Scanner();
  // TODO: introduce the game, then play games for as long as the user likes.
  println("This game is not written yet. README.md says what it should do.");
}

// TODO: write a function that introduces the game.

// TODO: write a function that plays one game. Pass it the Scanner.

// Guessing game. It goes up in tens until it is too high, then comes down in ones.
import { print, println, Scanner } from "@funfair/basics";

const MAX: number = 100;

// the introduction
function intro(): void {
  println("Hello, I can find any number from 1 to " + MAX + ".");
  println("Type h if yours is higher, l if it is lower, correct if I am right.");
}

// shows a guess and gets the answer
function ask(n: number): string {
  print("Your number is " + n + ", right? [h/l/correct] ");
  return new Scanner().next();
}

// a game, and then the next one
function game(): void {
  println("New game!");
  let n = Math.min(10, MAX);
  let answer = ask(n);
  while (answer === "h") {
    n = Math.min(n + 10, MAX);
    answer = ask(n);
  }
  while (answer === "l") {
    n--;
    answer = ask(n);
  }
  println("Too easy.");
}

// runs games until the player has had enough
export function main(): void {
  intro();
  while (true) {
    game();
    println("Do you want to play again?");
    const yn = new Scanner().next();
    if (!yn.toLowerCase().startsWith("y")) {
      return;
    }
  }
}

main();

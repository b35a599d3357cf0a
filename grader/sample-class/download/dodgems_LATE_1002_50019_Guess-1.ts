/* A mind reader that guesses at random among the numbers that are left. */
import { print, println, Random, Scanner } from "@funfair/basics";

const BIGGEST: number = 100;
const input: Scanner = new Scanner();

/* The welcome. */
function welcome(): void {
  println("*** THE AMAZING MIND READER ***");
  println("Tell me h for higher, l for lower, or correct when I have it.");
}

/* One round. */
function round(): void {
  const dice: Random = new Random();
  let bottom: number = 1;
  let top: number = BIGGEST;
  println(`Think of a number from 1 to ${BIGGEST}.`);
  for (let tries: number = 1; ; tries++) {
    const pick: number = bottom + dice.nextInt(top - bottom + 1);
    print(`Try ${tries}: is it ${pick}? `);
    const reply: string = input.next();
    if (reply === "correct") {
      println("I knew it!");
      return;
    }
    if (reply === "h") bottom = pick + 1;
    if (reply === "l") top = pick - 1;
  }
}

/* The program. */
export function main(): void {
  welcome();
  let letter: string;
  do {
    round();
    print("Another go? ");
    letter = input.next().charAt(0);
  } while (letter === "y" || letter === "Y");
}

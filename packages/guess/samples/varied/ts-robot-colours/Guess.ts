/*
  GUESS-BOT: guesses the users number using hints
*/
import { print, println, Random, Scanner } from "@funfair/basics";
const MAX: number = 100;
const MIN: number = 1;
const input: Scanner = new Scanner();
const rng: Random = new Random();
let floor: number = MIN;
let roof: number = MAX;
/* main */
export function main(): void {
  boot();
  let word: string = "yes";
  while (word.charAt(0) !== "n" && word.charAt(0) !== "N") {
    scan();
    print("RUN PROGRAM AGAIN? ");
    word = input.next();
  }
  println("SHUTTING DOWN IN 3 2 1");
}
/* prints the intro */
function boot(): void {
  println("GUESS-BOT v2.0 ONLINE. HUMAN, STORE A NUMBER FROM " + MIN + " TO " + MAX + ".");
  println("VALID COMMANDS: h (HIGHER), l (LOWER), correct");
}
/* plays a game */
function scan(): void {
  floor = MIN;
  roof = MAX;
  let cmd: string = "";
  while (cmd !== "correct") {
    const n: number = rng.nextInt(roof - floor + 1) + floor;
    println("CONFIDENCE " + Math.round(100 / (roof - floor + 1)) + "%");
    println("YOUR NUMBER = \x1b[32m" + n + "\x1b[0m");
    print("> ");
    cmd = input.next();
    if (cmd === "h") floor = n + 1;
    else if (cmd === "l") roof = n - 1;
  }
  println("TARGET ACQUIRED");
}

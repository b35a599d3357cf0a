// The computer guesses the number that the user is thinking of.
import { stdin as input, stdout as output } from "node:process";
import * as readline from "node:readline/promises";

const MAX: number = 100;

/** Explains the rules. */
function intro(): void {
  console.log(`Think of a number from 1 to ${MAX}. Answer h, l or correct.`);
}

/** Plays one game. */
async function playGame(rl: readline.Interface): Promise<void> {
  let low = 1;
  let high = MAX;
  while (low <= high) {
    const guess = Math.floor((low + high) / 2);
    const answer = await rl.question(`My guess: ${guess}\n`);
    if (answer === "correct") return;
    if (answer === "h") low = guess + 1;
    if (answer === "l") high = guess - 1;
  }
}

async function main(): Promise<void> {
  const rl = readline.createInterface({ input, output });
  intro();
  do {
    await playGame(rl);
  } while ((await rl.question("Play again? ")).toLowerCase().startsWith("y"));
  rl.close();
}

main().catch((error) => console.error(error));

// Guessing game where the computer does the guessing
import * as readline from 'node:readline/promises';
import { stdin as input, stdout as output } from 'node:process';
import { setTimeout as sleep } from 'node:timers/promises';
const MAX = 100;
const rl = readline.createInterface({ input, output });

// Shows the rules
function intro() {
  console.log(`Pick a number between 1 and ${MAX}.
Type h if it is higher, l if lower, correct if I got it.`);
}

// Plays one game
async function play() {
  let lo = 1, hi = MAX;
  while (true) {
    await sleep(800);
    const g = Math.floor(Math.random() * (hi - lo + 1)) + lo;
    const a = (await rl.question(`My guess: \x1b[33m${g}\x1b[0m\n`)).trim();
    if (a === 'correct') break;
    if (a === 'h') lo = g + 1;
    else if (a === 'l') hi = g - 1;
  }
}

intro();
let again;
do {
  await play();
  again = await rl.question('Do you want to play again? ');
} while (/^y/i.test(again));
rl.close();

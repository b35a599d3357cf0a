/* number guesser!! you think, it guesses, and it says how sure it is */
import { Scanner } from "@funfair/basics";

const HIGHEST = 100;
const kb = new Scanner();

// says hi
function hello() {
  console.log("🔮 The Great Guesso 🔮");
  console.log(`Think of a number from 1 to ${HIGHEST}. Answer h, l or correct.`);
}

// one game
function round() {
  let a = 1;
  let b = HIGHEST;
  while (true) {
    const m = (a + b) >> 1;
    const sure = Math.round((1 / (b - a + 1)) * 10 * 10);
    console.log(`I am ${sure}% sure that it is ${m}`);
    const s = kb.next().toLowerCase();
    if (s === "correct") break;
    if (s === "h") a = m + 1;
    if (s === "l") b = m - 1;
  }
  console.log("🎉 Guesso never fails");
}

export function main() {
  hello();
  let go = "";
  do {
    round();
    process.stdout.write("again (y/n)? ");
    go = kb.next();
  } while (go[0] === "y" || go[0] === "Y");
}

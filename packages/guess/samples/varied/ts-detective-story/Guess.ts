// A detective (the computer) works out the number that the player is hiding.
import { print, println, Scanner } from "@funfair/basics";

const BIGGEST = 100;
const kb = new Scanner();

// tells the story and the rules
function story() {
  println("[ THE CASE OF THE MISSING NUMBER ]");
  println(`Hide a number from 1 to ${BIGGEST}. Tell me h if its higher, l if its lower, or correct.`);
}

// plays one game
function investigate(caseNo: number) {
  let a = 1, b = BIGGEST, clue = "";
  println(`Opening case no. ${caseNo}`);
  while (clue != "correct") {
    const suspect = Math.round((a + b) / 2);
    print(`I accuse ${suspect} of being your number! Well? `);
    clue = kb.next();
    if (clue == "h") a = suspect + 1;
    else if (clue == "l") b = suspect - 1;
  }
  println("Elementary.");
}

// keeps taking cases until the player says no
export function main() {
  story();
  let cases = 0;
  do {
    investigate(++cases);
    print("Got another case for me? ");
  } while (kb.next().charAt(0).toLowerCase() == "y");
}

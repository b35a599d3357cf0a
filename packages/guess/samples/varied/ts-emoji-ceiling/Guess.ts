// The computer works out your number by halving.
import { print, println, Scanner } from "@funfair/basics";
const HIGHEST = 100;
// greeting
function greet() {
  println(`🎯 Pick a number, 1..${HIGHEST}. Don't tell me!`);
  println("h = go higher | l = go lower | correct = got it");
}
// one game
function round(k: Scanner) {
  let low = 1;
  let high = HIGHEST;
  for (let turn = 1; ; turn++) {
    const mid = Math.ceil((low + high) / 2);
    print(`🤔 ${mid}? (attempt ${turn}) `);
    const t = k.next();
    if (t == "correct") { println(`🎉 ${turn} attempts`); return; }
    if (t == "h") { low = mid + 1; } else { high = mid - 1; }
  }
}
export function main() {
  const k = new Scanner();
  greet();
  let go = true;
  while (go) {
    round(k);
    print("One more? ");
    go = k.next().toLowerCase().startsWith("y");
  }
  println("👋");
}

// Author: Sample Student (id 00000001). A model-written sample.
import { Scanner } from "@funfair/basics";

const input = new Scanner();
const wall: string[] = [];
let money = 0;
let perunas = 0;

// Draws each prize from those that are left.
function inflate(): void {
  let moneyLeft = 10;
  for (let left = 20; left > 0; left--) {
    const isMoney = Math.random() * left < moneyLeft;
    wall.push(isMoney ? "$" : "P");
    if (isMoney) moneyLeft--;
  }
}

// Prints the numbers with the symbols beneath.
function displayBalloons(): void {
  for (const start of [0, 10]) {
    const row = wall.slice(start, start + 10);
    console.log(row.map((_, i) => String(start + i + 1).padStart(3)).join(""));
    console.log(row.map((symbol) => symbol.padStart(3)).join(""));
  }
  console.log(`You have $${money.toFixed(2)} and ${perunas} peruna(s).`);
}

// Reads a choice.
function selectBalloon(): number {
  process.stdout.write("> ");
  return Number(input.nextLine());
}

// Pops it, once.
function pop(n: number): void {
  if (wall[n - 1] === "$") money += 100;
  if (wall[n - 1] === "P") perunas += 1;
  console.log(`Balloon #${n} had ${wall[n - 1] === "$" ? "100 dollars" : "no money"} in it.`);
  wall[n - 1] = "X";
}

inflate();
while (true) {
  displayBalloons();
  pop(selectBalloon());
}

/**
 * Balloon game, version 2.
 * @author Mateo Ruiz, ID 48201301
 */

import { print, println, Scanner } from "@funfair/basics";

const keyboard = new Scanner();
const prizes: number[] = new Array(20).fill(0);
const popped: boolean[] = new Array(20).fill(false);
let money = 0;
let perunas = 0;


// Runs the game
export function main(): void {
  inflate();
  while (perunas < 4) {
    displayBalloons();
    pop(selectBalloon());
  }
  println(`No lives left. You keep $${money}.`);
}

// Hides the prizes
function inflate(): void {
  prizes.fill(1);
  let placed = 0;
  while (placed < 10) {
    const spot = Math.floor(Math.random() * 20);
    if (prizes[spot] === 1) {
      prizes[spot] = 100;
      placed++;
    }
  }
}

// Shows the balloons and the totals
function displayBalloons(): void {
  println("╔════╦════╦════╦════╦════╗");
  for (let i = 0; i < 20; i++) {
    let mark = String(i + 1);
    if (popped[i]) mark = prizes[i] === 1 ? "P" : "$";
    print(`║ ${mark.padStart(2)} `);
    if (i % 5 === 4) println("║");
  }
  println("╚════╩════╩════╩════╩════╝");
  println(`Lives ${4 - perunas} • Perunas ${perunas} • Bank ${money.toFixed(2)} USD`);
}

// Asks for a balloon
function selectBalloon(): number {
  print("Balloon? ");
  let n = keyboard.nextInt();
  while (n < 1 || n > 20 || popped[n - 1]) {
    print(n > 20 ? "Too high! " : n < 1 ? "Too low! " : "Gone already! ");
    n = keyboard.nextInt();
  }
  return n;
}

// Pops one balloon
function pop(n: number): void {
  popped[n - 1] = true;
  if (prizes[n - 1] === 1) {
    perunas++;
    println("Peruna kicks you. -1 life");
  } else {
    money += 100;
    println("Sweet, +100");
  }
}

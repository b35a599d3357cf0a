/**
 * Balloon game, version 1.
 * @author Noor Haddad, ID 48156955
 */

import { print, println, Scanner } from "@funfair/basics";

const keyboard = new Scanner();
const prizes: number[] = new Array(20).fill(0);
let money = 0;
let perunas = 0;


// Runs the game
export function main(): void {
  inflate();
  while (true) {
    displayBalloons();
    pop(selectBalloon());
  }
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
  let i = 0;
  for (let size = 2; size <= 6; size++) {
    let row = "  ".repeat(6 - size);
    for (let k = 0; k < size; k++) {
      row += prizes[i] === 1 ? "(P) " : "($) ";
      i++;
    }
    row = row.padEnd(28);
    if (size === 3) row += `| Wallet: $${money}`;
    if (size === 4) row += `| Perunas: ${perunas}`;
    println(row);
  }
}

// Asks for a balloon
function selectBalloon(): number {
  print("Count from the top, left to right. Your pick: ");
  return keyboard.nextInt();
}

// Pops one balloon
function pop(n: number): void {
  if (prizes[n - 1] === 1) {
    perunas++;
    println("A wild Peruna appears!");
  } else {
    money += 100;
    println("A hundred bucks!");
  }
}

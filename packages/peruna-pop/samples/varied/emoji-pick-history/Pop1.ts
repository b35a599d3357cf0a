/*
 * Peruna Pop, version 1
 * Name: Tess Okafor
 * Student id: 48164346
 */

import { Scanner } from "@funfair/basics";

const keyboard = new Scanner();
const prizes: number[] = new Array(20).fill(0);
let money = 0;
let perunas = 0;
const picks: number[] = [];

// Runs the game
export function main(): void {
  console.log("🎈 Welcome to Peruna Pop 🎈");
  inflate();
  for (;;) {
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
  const marks = prizes.map((p, i) => `${i + 1}=${p === 1 ? "P" : "$"}`);
  console.log(marks.slice(0, 10).join(" "));
  console.log(marks.slice(10).join(" "));
  console.log(`Popped so far: ${picks.join(", ") || "none"}`);
  console.log(`💰 ${money}$   🐴 x${perunas}`);
}

// Asks for a balloon
function selectBalloon(): number {
  process.stdout.write("🎯 > ");
  return Number(keyboard.nextLine());
}

// Pops one balloon
function pop(n: number): void {
  picks.push(n);
  if (prizes[n - 1] === 1) {
    perunas += 1;
    console.log("💥 Peruna!");
  } else {
    money += 100;
    console.log("💥 Money!");
  }
}

/*
 * Peruna Pop, version 2
 * Name: Priya Nair
 * Student id: 48208692
 */

import { println, Scanner } from "@funfair/basics";

const keyboard = new Scanner();
const prizes: number[] = new Array(20).fill(0);
const popped: boolean[] = new Array(20).fill(false);
let money = 0;
let perunas = 0;
const patter = ["Step right up!", "9 out of 10 players win!", "Best $5 you ever spent!"];

// Runs the game
export function main(): void {
  inflate();
  while (popped.includes(false)) {
    displayBalloons();
    pop(selectBalloon());
  }
  println(`That's all 20, folks. $${money} is yours.`);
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
  println(patter[Math.floor(Math.random() * patter.length)] ?? "");
  const wall: string[] = [];
  for (let i = 0; i < 20; i++) {
    if (!popped[i]) wall.push(`${i + 1}`);
    else wall.push(prizes[i] === 1 ? "P" : "$");
  }
  println(`~ ${wall.join("-")} ~`);
  println(`So far you've got ${money === 0 ? "no money" : `$${money}`} and ${perunas === 0 ? "no" : perunas} Perunas.`);
}

// Asks for a balloon
function selectBalloon(): number {
  while (true) {
    println("Which'll it be, friend?");
    const n = keyboard.nextInt();
    if (popped[n - 1] === false) return n;
    println("Can't do that one, friend.");
  }
}

// Pops one balloon
function pop(n: number): void {
  popped[n - 1] = true;
  if (prizes[n - 1] === 1) {
    perunas++;
    println(`Lucky number ${n}? Nope, a Peruna!`);
  } else {
    money += 100;
    println(`Lucky number ${n}? Yes! $100!`);
  }
}

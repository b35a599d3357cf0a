/**
 * Balloon game, version 3.
 * @author Felix Moreau, ID 48245647
 */

import { print, println, Random, Scanner } from "@funfair/basics";

const keyboard = new Scanner();
const prizes: number[] = new Array(20).fill(0);
const popped: boolean[] = new Array(20).fill(false);
let money = 0;
let perunas = 0;
const random = new Random();

// Runs the game
export function main(): void {
  inflate();
  while (perunas < 4) {
      displayBalloons();
      pop(selectBalloon());
  }
  println(`GAME OVER   FINAL SCORE ${String(money).padStart(5, "0")}`);
  println("INSERT 1 COIN");
}

// Hides the prizes
function inflate(): void {
  prizes.fill(1);
  let placed = 0;
  while (placed < 10) {
    const spot = Math.floor(Math.random() * 20);
    if (prizes[spot] === 1) {
      prizes[spot] = getBalloonValue();
      placed++;
    }
  }
  prizes[Math.floor(Math.random() * 20)] = -1;
}

// Shows the balloons and the totals
function displayBalloons(): void {
  println(`1UP  MONEY ${String(money).padStart(5, "0")}  PERUNAS 0${perunas}  HI 10000`);
  for (let i = 0; i < 20; i++) {
    if (!popped[i]) print(`🎈${String(i + 1).padStart(2, "0")} `);
    else if (prizes[i] === -1) print("💥🐸 ");
    else print(prizes[i] === 1 ? "💥P  " : "💥$  ");
    if (i % 5 === 4) println("");
  }
}

// Asks for a balloon
function selectBalloon(): number {
  for (;;) {
    print("P1 SELECT> ");
    const n = keyboard.nextInt();
    if (n < 1 || n > 20) println("MISS");
    else if (popped[n - 1]) println("ALREADY HIT");
    else return n;
  }
}

// Pops one balloon
function pop(n: number): void {
  popped[n - 1] = true;
  const prize = prizes[n - 1] ?? 0;
  if (prize === 1) {
    perunas++;
    println("PERUNA HIT");
  } else if (prize === -1) {
    money = 0;
    println("FROG ATTACK! SCORE WIPED");
  } else {
    money += prize;
    println(`BONUS ${prize}`);
  }
}

// Picks an amount of money
function getBalloonValue(): number {
  return (random.nextInt(20) + 1) * 50;
}

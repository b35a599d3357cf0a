/*
 * Peruna Pop, version 3
 * Name: Greta Novak
 * Student id: 48253038
 */

import { print, println, Scanner } from "@funfair/basics";

const keyboard = new Scanner();
const prizes: number[] = new Array(20).fill(0);
const popped: boolean[] = new Array(20).fill(false);
let money = 0;
let perunas = 0;
const diary: string[] = [];

// Runs the game
export function main(): void {
  inflate();
  while (perunas < 4) {
      displayBalloons();
      pop(selectBalloon());
  }
  println(`The fair closes. You walk home with $${money.toLocaleString("en-US")} and 4 ponies.`);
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
  if (diary.length > 0) println(`Your story: ${diary.join("; ")}`);
  let row = "";
  for (let i = 0; i < 20; i++) {
    let mark = `${i + 1}`;
    if (popped[i]) mark = prizes[i] === 1 ? "P" : prizes[i] === -1 ? "0" : "$";
    row += `(${mark})`.padEnd(5);
    if (i % 5 === 4) {
      println(row);
      row = "";
    }
  }
  println(`Purse: $${money.toLocaleString("en-US")}. Perunas following you: ${perunas}.`);
}

// Asks for a balloon
function selectBalloon(): number {
  for (;;) {
    print("You raise your dart at balloon... ");
    const n = keyboard.nextInt();
    if (n < 1 || n > 20) println("Your dart hits the tent.");
    else if (popped[n - 1]) println("Only a scrap hangs there.");
    else return n;
  }
}

// Pops one balloon
function pop(n: number): void {
  popped[n - 1] = true;
  const prize = prizes[n - 1] ?? 0;
  if (prize === 1) {
    perunas++;
    println("A Peruna trots out.");
  } else if (prize === -1) {
    money = 0;
    println("The Horned Frog eats your purse.");
  } else {
    money += prize;
    println(`$${prize} flutters down.`);
  }
  diary.push(`#${n} was ${prize === 1 ? "a Peruna" : prize === -1 ? "the frog" : `$${prize}`}`);
}

// Picks an amount of money
function getBalloonValue(): number {
  return 50 + 50 * Math.floor(Math.random() * 20);
}

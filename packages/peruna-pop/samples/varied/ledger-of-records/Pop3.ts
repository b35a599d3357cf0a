/*
  Student: Anneliese Fortunato
  ID: 45981126
*/
import { println, Random, Scanner } from "@funfair/basics";

type Prize = { kind: "cash" | "peruna" | "frog"; amount: number };
const dice = new Random();
const reader = new Scanner();

/** An amount from the list. */
function getBalloonValue(): number {
  const amounts: number[] = [];
  for (let a = 50; a <= 1000; a += 50) amounts.push(a);
  return amounts[dice.nextInt(amounts.length)] as number;
}

/** Makes the wall. */
function inflate(): Prize[] {
  const pile: Prize[] = [];
  for (let i = 0; i < 10; i++) pile.push({ kind: "cash", amount: getBalloonValue() }, { kind: "peruna", amount: 0 });
  const wall: Prize[] = [];
  while (pile.length > 0) wall.push(...pile.splice(dice.nextInt(pile.length), 1));
  wall[dice.nextInt(20)] = { kind: "frog", amount: 0 };
  return wall;
}

/** Shows the wall. */
function displayBalloons(wall: Prize[], open: boolean[], purse: number[]): void {
  const marks = { cash: "$", peruna: "P", frog: "🐸" };
  for (let r = 0; r < 4; r++) {
    const cells = [0, 1, 2, 3, 4].map((c) => r * 5 + c).map((i) => (open[i] ? marks[(wall[i] as Prize).kind] : i + 1));
    println(`Row ${r + 1}:  ${cells.join(" | ")}`);
  }
  println(`Balance: $${(purse[0] as number).toFixed(2)}; best so far: $${(purse[2] as number).toFixed(2)}`);
  println(`Perunas: ${purse[1]} of 4`);
}

/** Gets a legal choice. */
function selectBalloon(open: boolean[]): number {
  for (;;) {
    println("Your choice?");
    const n = reader.nextInt();
    if (open[n - 1] === false) return n;
    println(`${n} is not available.`);
  }
}

/** Applies a prize. */
function pop(n: number, wall: Prize[], open: boolean[], purse: [number, number, number]): void {
  const prize = wall[n - 1] as Prize;
  open[n - 1] = true;
  if (prize.kind === "cash") {
    purse[0] += prize.amount;
    println(`Deposit of $${prize.amount.toFixed(2)}`);
  } else if (prize.kind === "peruna") {
    purse[1]++;
    println("Peruna.");
  } else {
    purse[0] = 0;
    println("Horned Frog: account emptied.");
  }
  purse[2] = Math.max(purse[2], purse[0]);
}

/** Plays one game. */
export function main(): void {
  const wall = inflate();
  const open: boolean[] = new Array(20).fill(false);
  const purse: [number, number, number] = [0, 0, 0];
  while (purse[1] < 4) {
    displayBalloons(wall, open, purse);
    pop(selectBalloon(open), wall, open, purse);
  }
  println(`Closing balance: $${purse[0].toFixed(2)}`);
}

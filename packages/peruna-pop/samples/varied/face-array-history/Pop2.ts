// Callum O'Driscoll
// 46654109
import { print, println, Random, Scanner } from "@funfair/basics";

const rng = new Random();
const keys = new Scanner();
const inside: string[] = new Array(21).fill("$");
const face: string[] = [];
const history: number[] = [];
let dollars = 0;
let count = 0;

// main loop
export function main(): void {
  inflate();
  for (let dart = 1; dart <= 20; dart++) {
    displayBalloons();
    println(`Dart ${dart} of 20`);
    pop(selectBalloon());
  }
  displayBalloons();
}

// slot 0 is not used
function inflate(): void {
  for (let i = 0; i <= 20; i++) face.push(`${i}`);
  for (let k = 0; k < 10; k++) {
    let at = rng.nextInt(20) + 1;
    while (inside[at] === "P") at = rng.nextInt(20) + 1;
    inside[at] = "P";
  }
}

// prints the faces
function displayBalloons(): void {
  println(`[${face.slice(1).join(", ")}]`);
  if (history.length > 0) println(`Popped so far: ${history.join(" ")}`);
  println(`${count} Perunas, $${dollars} won`);
}

// gets a good number
function selectBalloon(): number {
  while (true) {
    print("Number? ");
    const n = Number.parseInt(keys.nextLine(), 10);
    if (n > 20) println("Too big");
    else if (n < 1) println("Too small");
    else if (history.includes(n)) println("Done that one");
    else return n;
  }
}

// turns one over
function pop(n: number): void {
  history.push(n);
  face[n] = inside[n] as string;
  if (inside[n] === "P") count++;
  else dollars += 100;
  println(inside[n] === "P" ? "...a pony." : "...one hundred dollars.");
}

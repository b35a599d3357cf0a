import { print, println, Scanner } from "@funfair/basics";

export function main(): void {
  const s: Scanner = new Scanner();
  println("I will guess your number. Say h, l or correct.");
  let more: string = "y";
  while (more.startsWith("y") || more.startsWith("Y")) {
    println("Think of a number between 1 and 100");
    let a: number = 1;
    let b: number = 100;
    let x: string = "";
    while (x !== "correct") {
      const g: number = Math.floor((a + b) / 2);
      println("My guess: " + g);
      x = s.next();
      if (x === "h") a = g + 1;
      if (x === "l") b = g - 1;
    }
    print("Do you want to play again? ");
    more = s.next();
  }
}

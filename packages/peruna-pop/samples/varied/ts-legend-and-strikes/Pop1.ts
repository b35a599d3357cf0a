/* Student: Wei-Ling Chou (#20261187)
   Peruna Pop */
import { print, println, Scanner } from "@funfair/basics";
const PERUNA = 1;
export class Pop1 {
  static input = new Scanner();
  static prizes: number[] = [];
  static total = 0;
  static found = 0;
  /** Entry point */
  static main(): void {
    println("Welcome to PERUNA POP!");
    this.inflate();
    for (;;) {
      this.displayBalloons();
      const pick = this.selectBalloon();
      this.pop(pick);
    }
  }
  /** Draws prizes out of a bag */
  static inflate(): void {
    const bag: number[] = [];
    for (let i = 0; i < 10; i++) bag.push(100, PERUNA);
    while (bag.length > 0) {
      this.prizes.push(bag.splice(Math.floor(Math.random() * bag.length), 1)[0]);
    }
  }
  /** Shows the wall */
  static displayBalloons(): void {
    println("Key: $ = money, P = Peruna");
    println("┌────┬────┬────┬────┬────┐");
    for (let row = 0; row < 4; row++) {
      for (let col = 0; col < 5; col++) {
        const i = row * 5 + col;
        let face = this.prizes[i] === PERUNA ? "P" : "$";
        print("│ " + face.padEnd(3));
      }
      println("│");
    }
    println("└────┴────┴────┴────┴────┘");
    println("Score: $" + this.total.toLocaleString("en-US") + " | Perunas: " + this.found + "/10");
  }
  /** Asks for a balloon */
  static selectBalloon(): number {
    print("Your pick [1-20]: ");
    let n = Number(this.input.next());
    return n;
  }
  /** Pops a balloon */
  static pop(n: number): void {
    const prize = this.prizes[n - 1];
    println("3... 2... 1... POP!");
    if (prize === PERUNA) { this.found++; println("Oh no, Peruna number " + this.found + "!"); }
    else { this.total += prize; println("Cha-ching! $" + prize + " brings you to $" + this.total + "."); }
  }
}

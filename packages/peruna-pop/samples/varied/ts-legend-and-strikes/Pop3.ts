/* Student: Wei-Ling Chou (#20261187)
   Peruna Pop */
import { print, println, Scanner } from "@funfair/basics";
const PERUNA = 1;
const FROG = -1;
export class Pop3 {
  static input = new Scanner();
  static prizes: number[] = [];
  static done: boolean[] = [];
  static total = 0;
  static found = 0;
  /** Entry point */
  static main(): void {
    println("Welcome to PERUNA POP!");
    this.inflate();
    while (this.found < 4) {
      this.displayBalloons();
      const pick = this.selectBalloon();
      this.pop(pick);
    }
    println("Game over! Congratulations, you won $" + this.total.toLocaleString("en-US") + "!");
  }
  /** Draws prizes out of a bag */
  static inflate(): void {
    const bag: number[] = [];
    for (let i = 0; i < 10; i++) bag.push(this.getBalloonValue(), PERUNA);
    while (bag.length > 0) {
      this.prizes.push(bag.splice(Math.floor(Math.random() * bag.length), 1)[0]);
      this.done.push(false);
    }
    this.prizes[Math.floor(Math.random() * 20)] = FROG;
  }
  /** A random amount */
  static getBalloonValue(): number { return Math.ceil((1 - Math.random()) * 20) * 50; }
  /** Shows the wall */
  static displayBalloons(): void {
    println("Key: $ = money, P = Peruna");
    println("┌────┬────┬────┬────┬────┐");
    for (let row = 0; row < 4; row++) {
      for (let col = 0; col < 5; col++) {
        const i = row * 5 + col;
        let face = this.prizes[i] === PERUNA ? "P" : "$";
        if (this.prizes[i] === FROG) face = "X";
        if (!this.done[i]) face = String(i + 1);
        print("│ " + face.padEnd(3));
      }
      println("│");
    }
    println("└────┴────┴────┴────┴────┘");
    println("Score: $" + this.total.toLocaleString("en-US") + " | Perunas: " + this.found + "/4 (" + (4 - this.found) + " lives left)");
  }
  /** Asks for a balloon */
  static selectBalloon(): number {
    print("Your pick [1-20]: ");
    let n = Number(this.input.next());
    while (n < 1 || n > 20 || this.done[n - 1]) {
      println("You can't pick " + n + ". Here is the wall again:");
      this.displayBalloons();
      print("Your pick [1-20]: ");
      n = Number(this.input.next());
    }
    return n;
  }
  /** Pops a balloon */
  static pop(n: number): void {
    const prize = this.prizes[n - 1];
    this.done[n - 1] = true;
    println("3... 2... 1... POP!");
    if (prize === PERUNA) { this.found++; println("Oh no, Peruna number " + this.found + "!"); }
    else if (prize === FROG) { this.total = 0; println("TCU's Horned Frog stole everything!"); }
    else { this.total += prize; println("Cha-ching! $" + prize + " brings you to $" + this.total + "."); }
  }
}

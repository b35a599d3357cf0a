/* Sample Student | Student no. 00000001 | a model-written sample */
import { print, println, Random, Scanner } from "@funfair/basics";

export class Pop2 {
  static keys = new Scanner();
  static rich: boolean[][] = [];
  static gone: boolean[][] = [];
  static bank = 0;
  static found = 0;

  // One turn after another, for as long as the player likes.
  static main(): void {
    Pop2.inflate();
    do {
      Pop2.displayBalloons();
      const choice = Pop2.selectBalloon();
      if (choice === -1) break;
      Pop2.pop(choice);
      print("Pop another? (y/n) ");
    } while (Pop2.keys.next().toLowerCase() === "y");
    println("Bye!");
  }

  // Ten money balloons go in empty places.
  static inflate(): void {
    for (let row = 0; row < 5; row++) {
      Pop2.rich.push([false, false, false, false]);
      Pop2.gone.push([false, false, false, false]);
    }
    for (let placed = 0; placed < 10; ) {
      const [row, column] = [new Random().nextInt(5), new Random().nextInt(4)];
      if (!Pop2.rich[row][column]) placed++;
      Pop2.rich[row][column] = true;
    }
  }

  // Five rows of four, in a box.
  static displayBalloons(): void {
    println(`╔═ Bank: ${Pop2.bank} ═ Perunas: ${Pop2.found} of 10 ═╗`);
    for (let row = 0; row < 5; row++) {
      for (let column = 0; column < 4; column++) {
        const prize = Pop2.rich[row][column] ? "\u001b[32m$\u001b[0m" : "\u001b[31mP\u001b[0m";
        print(`║ ${Pop2.gone[row][column] ? prize : row * 4 + column + 1} `);
      }
      println("║");
    }
  }

  // Asks again by calling itself.
  static selectBalloon(): number {
    print("Balloon (or -1 to quit): ");
    const n = Pop2.keys.nextInt();
    if (n === -1 || (n >= 1 && n <= 20 && !Pop2.gone[(n - 1) >> 2][(n - 1) % 4])) return n;
    println("That one is not on the wall.");
    return Pop2.selectBalloon();
  }

  // Pays out or counts a Peruna.
  static pop(n: number): void {
    const isMoney = Pop2.rich[(n - 1) >> 2][(n - 1) % 4];
    Pop2.gone[(n - 1) >> 2][(n - 1) % 4] = true;
    if (isMoney) Pop2.bank += 100;
    else Pop2.found++;
    println(isMoney ? "+$100" : `Peruna number ${Pop2.found}!`);
  }
}

/*
 * Name: Tobias Okonkwo-Reyes
 * Student id: 45590012
 */
import { print, println, Random, Scanner } from "@funfair/basics";

export class Pop1 {
  static isMoney: boolean[] = new Array(20).fill(false);
  static bank = 0;
  static horses = 0;

  /** Starts the rodeo. */
  static main(): void {
    println("Howdy! Key: $ = money, P = Peruna");
    Pop1.inflate();
    while (true) {
      Pop1.displayBalloons();
      Pop1.pop(Pop1.selectBalloon());
    }
  }

  /** Walks along the wall handing out what is left. */
  static inflate(): void {
    let left = 10;
    for (let i = 0; i < 20; i++) {
      if (new Random().nextInt(20 - i) < left) {
        Pop1.isMoney[i] = true;
        left--;
      }
    }
  }

  /** Two rows with the numbers under them. */
  static displayBalloons(): void {
    for (let row = 0; row < 2; row++) {
      for (let i = row * 10; i < row * 10 + 10; i++) print(Pop1.isMoney[i] ? " ($)" : " (P)");
      println("");
      println("  | ".repeat(10));
      for (let i = row * 10; i < row * 10 + 10; i++) print(`${String(i + 1).padStart(3)} `);
      println("");
    }
    println(`Perunas roped......${Pop1.horses}`);
    println(`Bank...............$ ${Pop1.bank}`);
  }

  /** Reads the throw. */
  static selectBalloon(): number {
    print("Throw yer dart at 1 thru 20: ");
    return new Scanner().nextInt();
  }

  /** Pays or doesn't. */
  static pop(number: number): void {
    if (Pop1.isMoney[number - 1]) {
      Pop1.bank += 100;
      println(`Yeehaw, $100! That makes $${Pop1.bank}.`);
    } else {
      Pop1.horses += 1;
      println(`Whoa, Peruna number ${Pop1.horses}!`);
    }
  }
}

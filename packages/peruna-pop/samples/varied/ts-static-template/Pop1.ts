// Avery Notreal, student id 48001234
// Peruna Pop version 1
import { print, println, Random, Scanner } from "@funfair/basics";

export class Pop1 {
  static wall: number[] = [];
  static cash = 0;
  static horses = 0;
  static kb = new Scanner();
  static rand = new Random();

  // runs the game
  static main(): void {
    println("o o o  PERUNA POP  o o o");
    Pop1.inflate();
    while (true) {
      Pop1.displayBalloons();
      Pop1.pop(Pop1.selectBalloon());
    }
  }

  // slips each prize in at a random place
  static inflate(): void {
    for (let i = 0; i < 20; i++) {
      const prize = i < 10 ? 1 : 100;
      Pop1.wall.splice(Pop1.rand.nextInt(i + 1), 0, prize);
    }
  }

  // shows the wall and the score
  static displayBalloons(): void {
    for (let i = 0; i < 20; i++) {
      let s = "$";
      if (Pop1.wall[i] == 1) s = "P";
      print("<" + s + ">\t");
      if (i % 5 == 4) println("");
    }
    println(`You've got $${Pop1.cash} and ${Pop1.horses} Perunas so far`);
  }

  // asks for a balloon
  static selectBalloon(): number {
    print("which one? ");
    const n = Pop1.kb.nextInt();
    return n;
  }

  // pops it and updates the score
  static pop(n: number): void {
    const prize = Number(Pop1.wall[n - 1]);
    if (prize == 1) {
      Pop1.horses++;
      println("BANG - a Peruna trots out");
    } else {
      Pop1.cash += prize;
      println(`BANG - $${prize} floats down`);
    }
  }
}

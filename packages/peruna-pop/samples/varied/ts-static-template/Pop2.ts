// Avery Notreal, student id 48001234
// Peruna Pop version 2
import { print, println, Random, Scanner } from "@funfair/basics";

export class Pop2 {
  static wall: number[] = [];
  static done: boolean[] = [];
  static cash = 0;
  static horses = 0;
  static kb = new Scanner();
  static rand = new Random();

  // runs the game
  static main(): void {
    println("o o o  PERUNA POP  o o o");
    Pop2.inflate();
    while (Pop2.horses < 4) {
      Pop2.displayBalloons();
      Pop2.pop(Pop2.selectBalloon());
    }
    println(`And thats the game! You are going home with $${Pop2.cash} today.`);
  }

  // slips each prize in at a random place
  static inflate(): void {
    for (let i = 0; i < 20; i++) {
      const prize = i < 10 ? 1 : 100;
      Pop2.wall.splice(Pop2.rand.nextInt(i + 1), 0, prize);
      Pop2.done.push(false);
    }
  }

  // shows the wall and the score
  static displayBalloons(): void {
    for (let i = 0; i < 20; i++) {
      let s = "$";
      if (Pop2.wall[i] == 1) s = "P";
      if (!Pop2.done[i]) s = String(i + 1);
      print("<" + s + ">\t");
      if (i % 5 == 4) println("");
    }
    println(`You've got $${Pop2.cash} and ${Pop2.horses} Perunas so far`);
  }

  // asks for a balloon
  static selectBalloon(): number {
    print("which one? ");
    let n = Pop2.kb.nextInt();
    while (n < 1 || n > 20 || Pop2.done[n - 1]) {
      print("cant do that one, which one? ");
      n = Pop2.kb.nextInt();
    }
    return n;
  }

  // pops it and updates the score
  static pop(n: number): void {
    const prize = Number(Pop2.wall[n - 1]);
    Pop2.done[n - 1] = true;
    if (prize == 1) {
      Pop2.horses++;
      println("BANG - a Peruna trots out");
    } else {
      Pop2.cash += prize;
      println(`BANG - $${prize} floats down`);
    }
  }
}

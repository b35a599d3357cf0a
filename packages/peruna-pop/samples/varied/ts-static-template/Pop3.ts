// Avery Notreal, student id 48001234
// Peruna Pop version 3
import { print, println, Random, Scanner } from "@funfair/basics";

export class Pop3 {
  static wall: number[] = [];
  static done: boolean[] = [];
  static cash = 0;
  static horses = 0;
  static kb = new Scanner();
  static rand = new Random();

  // runs the game
  static main(): void {
    println("o o o  PERUNA POP  o o o");
    Pop3.inflate();
    while (Pop3.horses < 4) {
      Pop3.displayBalloons();
      Pop3.pop(Pop3.selectBalloon());
    }
    println(`And thats the game! You are going home with $${Pop3.cash} today.`);
  }

  // slips each prize in at a random place
  static inflate(): void {
    for (let i = 0; i < 20; i++) {
      const prize = i < 10 ? 1 : Pop3.getBalloonValue();
      Pop3.wall.splice(Pop3.rand.nextInt(i + 1), 0, prize);
      Pop3.done.push(false);
    }
    Pop3.wall[Pop3.rand.nextInt(20)] = -1;
  }

  // shows the wall and the score
  static displayBalloons(): void {
    for (let i = 0; i < 20; i++) {
      let s = "$";
      if (Pop3.wall[i] == 1) s = "P";
      if (Pop3.wall[i] == -1) s = "F";
      if (!Pop3.done[i]) s = String(i + 1);
      print("<" + s + ">\t");
      if (i % 5 == 4) println("");
    }
    println(`You've got $${Pop3.cash} and ${Pop3.horses} Perunas so far`);
  }

  // asks for a balloon
  static selectBalloon(): number {
    print("which one? ");
    let n = Pop3.kb.nextInt();
    while (n < 1 || n > 20 || Pop3.done[n - 1]) {
      print("cant do that one, which one? ");
      n = Pop3.kb.nextInt();
    }
    return n;
  }

  // pops it and updates the score
  static pop(n: number): void {
    const prize = Number(Pop3.wall[n - 1]);
    Pop3.done[n - 1] = true;
    if (prize == 1) {
      Pop3.horses++;
      println("BANG - a Peruna trots out");
    } else if (prize == -1) {
      Pop3.cash = 0;
      println("BANG - Horned Frog!! money gone");
    } else {
      Pop3.cash += prize;
      println(`BANG - $${prize} floats down`);
    }
  }

  // 50 to 1000 in fifties
  static getBalloonValue(): number {
    return Pop3.rand.nextInt(1, 21) * 50;
  }
}

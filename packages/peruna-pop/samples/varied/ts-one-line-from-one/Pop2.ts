// name: Tomás Ferreira
// id: 47100982
import { print, println, Random, Scanner } from "@funfair/basics";
export class Pop2 {
  static kb = new Scanner();
  static r = new Random();
  static b: number[] = new Array(21).fill(1);
  static open: boolean[] = new Array(21).fill(false);
  static bank = 0;
  static horses = 0;
  // plays
  static main(): void {
    Pop2.inflate();
    while (true) {
      Pop2.displayBalloons();
      Pop2.pop(Pop2.selectBalloon());
      if (Pop2.horses >= 4) break;
    }
    println("THE END. prize money = " + Pop2.bank + "$");
  }
  // hides money in 10 ballons, slot 0 not used
  static inflate(): void {
    for (let k = 0; k < 10; k++) {
      let at = Pop2.r.nextInt(1, 21);
      while (Pop2.b[at] != 1) at = Pop2.r.nextInt(1, 21);
      Pop2.b[at] = 100;
    }
  }
  // shows ballons
  static displayBalloons(): void {
    let line = "";
    for (let i = 1; i <= 20; i++) {
      const c = Pop2.b[i] == 1 ? "P" : "$";
      line += (Pop2.open[i] ? c : i) + " ";
    }
    println(line);
    println(`you have ${Pop2.bank}$ and ${Pop2.horses} peruna(s)`);
  }
  // asks
  static selectBalloon(): number {
    while (true) {
      print("ballon? ");
      const n = Pop2.kb.nextInt();
      if (n < 1 || n > 20) { println("1 to 20 pls"); continue; }
      if (Pop2.open[n]) { println("u did that one"); continue; }
      return n;
    }
  }
  // pops
  static pop(n: number): void {
    Pop2.open[n] = true;
    if (Pop2.b[n] == 1) { Pop2.horses += 1; println("peruna :("); }
    else { Pop2.bank += Pop2.b[n]; println("+" + Pop2.b[n] + "$ :)"); }
  }
}

// name: Tomás Ferreira
// id: 47100982
import { print, println, Random, Scanner } from "@funfair/basics";
export class Pop1 {
  static kb = new Scanner();
  static r = new Random();
  static b: number[] = new Array(21).fill(1);
  static bank = 0;
  static horses = 0;
  // plays
  static main(): void {
    Pop1.inflate();
    while (true) {
      Pop1.displayBalloons();
      Pop1.pop(Pop1.selectBalloon());
    }
  }
  // hides money in 10 ballons, slot 0 not used
  static inflate(): void {
    for (let k = 0; k < 10; k++) {
      let at = Pop1.r.nextInt(1, 21);
      while (Pop1.b[at] != 1) at = Pop1.r.nextInt(1, 21);
      Pop1.b[at] = 100;
    }
  }
  // shows ballons
  static displayBalloons(): void {
    let line = "";
    for (let i = 1; i <= 20; i++) {
      const c = Pop1.b[i] == 1 ? "P" : "$";
      line += c + " ";
    }
    println(line);
    println(`you have ${Pop1.bank}$ and ${Pop1.horses} peruna(s)`);
  }
  // asks
  static selectBalloon(): number {
    while (true) {
      print("ballon? ");
      const n = Pop1.kb.nextInt();
      return n;
    }
  }
  // pops
  static pop(n: number): void {
    if (Pop1.b[n] == 1) { Pop1.horses += 1; println("peruna :("); }
    else { Pop1.bank += Pop1.b[n]; println("+" + Pop1.b[n] + "$ :)"); }
  }
}

// name: Tomás Ferreira
// id: 47100982
import { print, println, Random, Scanner } from "@funfair/basics";
export class Pop3 {
  static kb = new Scanner();
  static r = new Random();
  static b: number[] = new Array(21).fill(1);
  static open: boolean[] = new Array(21).fill(false);
  static bank = 0;
  static horses = 0;
  // plays
  static main(): void {
    Pop3.inflate();
    while (true) {
      Pop3.displayBalloons();
      Pop3.pop(Pop3.selectBalloon());
      if (Pop3.horses >= 4) break;
    }
    println("THE END. prize money = " + Pop3.bank + "$");
  }
  // hides money in 10 ballons, slot 0 not used
  static inflate(): void {
    for (let k = 0; k < 10; k++) {
      let at = Pop3.r.nextInt(1, 21);
      while (Pop3.b[at] != 1) at = Pop3.r.nextInt(1, 21);
      Pop3.b[at] = Pop3.getBalloonValue();
    }
    Pop3.b[Pop3.r.nextInt(20) + 1] = -1;
  }
  // 50 to 1000
  static getBalloonValue(): number { return Pop3.r.nextInt(1, 21) * 50; }
  // shows ballons
  static displayBalloons(): void {
    let line = "";
    for (let i = 1; i <= 20; i++) {
      const c = Pop3.b[i] == 1 ? "P" : Pop3.b[i] < 0 ? "🐸" : "$";
      line += (Pop3.open[i] ? c : i) + " ";
    }
    println(line);
    println(`you have ${Pop3.bank}$ and ${Pop3.horses} peruna(s)`);
  }
  // asks
  static selectBalloon(): number {
    while (true) {
      print("ballon? ");
      const n = Pop3.kb.nextInt();
      if (n < 1 || n > 20) { println("1 to 20 pls"); continue; }
      if (Pop3.open[n]) { println("u did that one"); continue; }
      return n;
    }
  }
  // pops
  static pop(n: number): void {
    Pop3.open[n] = true;
    if (Pop3.b[n] == 1) { Pop3.horses += 1; println("peruna :("); }
    else if (Pop3.b[n] == -1) { Pop3.bank = 0; println("FROG!!! back to 0$"); }
    else { Pop3.bank += Pop3.b[n]; println("+" + Pop3.b[n] + "$ :)"); }
  }
}

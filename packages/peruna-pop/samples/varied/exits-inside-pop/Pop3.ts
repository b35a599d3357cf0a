// Name - Mateo Villaseñor
// Id - 49213388
// sorry its messy
import { print, println, Random, Scanner } from "@funfair/basics";

export class Pop3 {
  static arr: number[] = [];
  static arr2: boolean[] = [];
  static m = 0;
  static p = 0;
  static s = new Scanner();

  // menu and then the game
  static main(): void {
    println("1) Play");
    println("2) Quit");
    if (Pop3.s.nextInt() === 2) return;
    Pop3.inflate();
    while (true) {
      Pop3.displayBalloons();
      Pop3.pop(Pop3.selectBalloon());
    }
  }

  // set up
  static inflate(): void {
    for (let i = 0; i < 20; i++) {
      Pop3.arr[i] = i < 10 ? Pop3.getBalloonValue() : 1;
      Pop3.arr2[i] = false;
    }
    for (let i = 19; i > 0; i--) {
      const j = new Random().nextInt(i + 1);
      const t = Pop3.arr[i] as number;
      Pop3.arr[i] = Pop3.arr[j] as number;
      Pop3.arr[j] = t;
    }
    Pop3.arr[Math.floor(Math.random() * 20)] = -1;
  }

  // money amount
  static getBalloonValue(): number {
    return (Math.floor(Math.random() * 20) + 1) * 50;
  }

  // show
  static displayBalloons(): void {
    for (let i = 0; i < 20; i++) {
      if (!Pop3.arr2[i]) print(`<${i + 1}>`);
      else if (Pop3.arr[i] === 1) print("<P>");
      else if (Pop3.arr[i] === -1) print("<:(>");
      else print("<$>");
      if (i === 9 || i === 19) println("");
    }
    println(`$: ${Pop3.m}  P: ${Pop3.p}`);
  }

  // choose
  static selectBalloon(): number {
    print("pop: ");
    const x = Pop3.s.nextInt();
    if (x < 1 || x > 20 || Pop3.arr2[x - 1]) {
      println("cant do that");
      Pop3.displayBalloons();
      return Pop3.selectBalloon();
    }
    return x;
  }

  // pop and check for the end
  static pop(x: number): void {
    const v = Pop3.arr[x - 1] as number;
    Pop3.arr2[x - 1] = true;
    if (v === 1) {
      Pop3.p++;
      println("its a peruna");
    } else if (v === -1) {
      Pop3.m = 0;
      println("its the frog lol");
    } else {
      Pop3.m += v;
      println(`its ${v}$`);
    }
    if (Pop3.p >= 4) {
      println(`thats 4. u get ${Pop3.m}$`);
      process.exit(0);
    }
  }
}

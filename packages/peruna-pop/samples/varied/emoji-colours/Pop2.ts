/**
 * 🎈 Peruna Pop 2 🎈
 * by Priyanka Raghunathan, 48127703
 */
import { Scanner } from "@funfair/basics";

const GREEN = "\x1b[32m";
const RED = "\x1b[31m";
const OFF = "\x1b[0m";

class Game {
  prizes: number[] = [];
  gone: boolean[] = [];
  money = 0;
  perunas = 0;
  input = new Scanner();

  // sorts the prizes by a random ticket
  inflate(): void {
    const tickets = Array.from({ length: 20 }, (_, i) => ({ prize: i < 10 ? 1 : 100, key: Math.random() }));
    this.prizes = tickets.sort((a, b) => a.key - b.key).map((t) => t.prize);
    this.gone = this.prizes.map(() => false);
  }

  // shows the wall in colour
  displayBalloons(): void {
    let out = "";
    this.prizes.forEach((prize, i) => {
      if (!this.gone[i]) out += `🎈${i + 1} `;
      else out += prize === 1 ? `💥${RED}P${OFF} ` : `💥${GREEN}$${OFF} `;
      if (i % 5 === 4) out += "\n";
    });
    console.log(`${out}💰 $${this.money} | 🐴 x${this.perunas}`);
  }

  // loops until the choice is ok
  selectBalloon(): number {
    console.log("Pick one!");
    let n = this.input.nextInt();
    while (n < 1 || n > 20 || this.gone[n - 1]) {
      console.log("Nope 🙅 try another");
      n = this.input.nextInt();
    }
    return n;
  }

  // pops
  pop(n: number): void {
    this.gone[n - 1] = true;
    if (this.prizes[n - 1] === 1) {
      this.perunas++;
      console.log("Neigh! A Peruna 🐴");
    } else {
      this.money += 100;
      console.log("Yay, $100 🎉");
    }
  }
}

// entry point
export function main(): void {
  const g = new Game();
  g.inflate();
  while (g.gone.includes(false)) {
    g.displayBalloons();
    g.pop(g.selectBalloon());
  }
  console.log("thats all folks");
}

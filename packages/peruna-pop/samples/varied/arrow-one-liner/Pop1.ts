// peruna pop v1 -- Ilse Vandermeer (id 48830127)
import { Scanner } from "@funfair/basics";

const sc = new Scanner();
let balloons: number[] = [];
const me = { money: 0, perunas: 0 };

// ten of each, each put in at a random place
const inflate = (): void => {
  balloons = [];
  for (let i = 0; i < 20; i++) {
    balloons.splice(Math.floor(Math.random() * (i + 1)), 0, i < 10 ? 100 : 1);
  }
};

// the whole wall on one line
const displayBalloons = (): void => {
  console.log(balloons.map((b) => (b === 1 ? "P" : "$")).join(" "));
  console.log(me);
};

// ask
const selectBalloon = (): number => {
  process.stdout.write("> ");
  return Number(sc.next());
};

// pop it
const pop = (n: number): void => {
  const b = balloons[n - 1];
  console.log("balloon", n, "->", b === 1 ? "peruna" : "$100");
  if (b === 1) me.perunas++;
  else me.money += 100;
};

// go
export function main(): void {
  inflate();
  while (true) {
    displayBalloons();
    pop(selectBalloon());
  }
}

main();

// Sample Student, 00000001. A model-written sample.
import { print, println, Random, Scanner } from "@funfair/basics";

const keys = new Scanner();
const dice = new Random();
let prizes: string[] = [];
let open: boolean[] = [];
let total = 0;
let lives = 4;

/** Greets the player, and plays games until they stop. */
export function main(): void {
  print("Your name: ");
  const name = keys.nextLine();
  do {
    inflate();
    while (lives > 0) {
      displayBalloons();
      pop(selectBalloon(name));
    }
    println(total > 0 ? `${name} wins $${total.toLocaleString("en-US")}!` : "You win nothing.");
    print("Would you like to play again? ");
  } while (keys.nextLine().startsWith("y"));
}

/** Inserts each prize at a random place. */
function inflate(): void {
  [prizes, open, total, lives] = [[], [], 0, 4];
  for (let i = 0; i < 20; i++) prizes.splice(dice.nextInt(i + 1), 0, i < 10 ? "💰" : "🐴");
  prizes[dice.nextInt(20)] = "🐸";
}

/** Drawn only when a balloon is popped. */
function getBalloonValue(): number {
  return 1000 - 50 * dice.nextInt(20);
}

/** Two rows of ten. */
function displayBalloons(): void {
  const cells = prizes.map((prize, i) => (open[i] ? prize : `(${i + 1})`));
  println(`${cells.slice(0, 10).join(" ")}\n${cells.slice(10).join(" ")}`);
  println(`💰 = $50 to $1,000   🐴 = lose a life   🐸 = lose it all`);
  println(`Lives: ${"♥".repeat(lives)}   Score: ${total.toLocaleString("en-US")}`);
}

/** Asks until the answer is a whole balloon. */
function selectBalloon(name: string): number {
  for (;;) {
    print(`${name}, throw your dart at: `);
    const n = Number(keys.nextLine());
    if (prizes[n - 1] && !open[n - 1]) return n;
  }
}

/** Applies the prize. */
function pop(n: number): void {
  open[n - 1] = true;
  if (prizes[n - 1] === "🐴") lives--;
  if (prizes[n - 1] === "🐸") {
    total = 0;
    print("Ribbit! Press Enter to go on.");
    keys.nextLine();
  }
  if (prizes[n - 1] === "💰") {
    const won = getBalloonValue();
    total += won;
    println(won >= 800 ? `JACKPOT: $${won}` : `You found $${won}.`);
  }
}

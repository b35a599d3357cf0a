/*
 * Peruna Pop by Kofi Mensah (id 47001234)
 */
import readline from 'node:readline/promises';
import { randomInt } from 'node:crypto';
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
const state = { money: 0, perunas: 0 };
const balloons = Array.from({ length: 20 }, () => ({ kind: 'P', value: 0 }));
const popped = [];

// Picks an amount
const getBalloonValue = () => randomInt(1, 21) * 50;
// Deals the prizes
const inflate = () => {
  for (let i = 0; i < 10; i++) balloons[i] = { kind: '$', value: getBalloonValue() };
  for (let i = 19; i > 0; i--) {
    const j = randomInt(i + 1);
    [balloons[i], balloons[j]] = [balloons[j], balloons[i]];
  }
  balloons[randomInt(20)] = { kind: 'F', value: 0 };
};
// Shows the board
const displayBalloons = () => {
  const cells = balloons.map((b, i) => (popped.includes(i + 1) ? b.kind : i + 1));
  for (let r = 0; r < 20; r += 5) console.log(cells.slice(r, r + 5).join('\t'));
  console.log(`\x1b[32mMoney: $${state.money.toLocaleString()}\x1b[0m | Perunas: ${state.perunas}`);
};
// Asks for a balloon
const selectBalloon = async () => {
  const n = parseInt(await rl.question('Pop which? '), 10);
  if (!(n >= 1 && n <= 20) || popped.includes(n)) {
    console.error('You cannot pop that.');
    return selectBalloon();
  }
  return n;
};
// Pops a balloon
const pop = (n) => {
  const { kind, value } = balloons[n - 1];
  popped.push(n);
  if (kind === 'P') { state.perunas += 1; console.log('Peruna! 🐴'); }
  if (kind === 'F') { state.money = 0; console.log('Horned Frog! 🐸'); }
  if (kind === '$') { state.money += value; console.log(`You found $${value}!`); }
};

inflate();
while (state.perunas < 4) {
  displayBalloons();
  pop(await selectBalloon());
  await new Promise((r) => setTimeout(r, 1000));
  console.clear();
}
console.log(`Thanks for playing. Final winnings: $${state.money.toLocaleString()}`);
rl.close();

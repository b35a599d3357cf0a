// Student: Omar Haddad, ID 45098123
const readline = require("readline");
const rl = readline.createInterface({ input: process.stdin, output: process.stdout });
const lines = rl[Symbol.asyncIterator]();
let wall = [];
let shown = [];
let total = 0;
let count = 0;

function getBalloonValue() {
  // 50 to 1000
  return 50 + 50 * ~~(Math.random() * 20);
}
function inflate() {
  // take prizes out of a bag
  let bag = [];
  for (let i = 0; i < 20; i++) bag[i] = i < 10 ? getBalloonValue() : "P";
  while (bag.length) wall.push(bag.splice(Math.random() * bag.length, 1)[0]);
  wall[~~(Math.random() * 20)] = "F";
  for (let i in wall) shown[i] = false;
}
function displayBalloons() {
  // four rows
  for (let r = 0; r < 4; r++) {
    let row = [];
    for (let i = r * 5; i < r * 5 + 5; i++) {
      let s = typeof wall[i] == "number" ? "$" : wall[i];
      if (!shown[i]) s = i + 1;
      row.push(s);
    }
    console.log(row);
  }
  console.log("Money won:", total, " Perunas found:", count);
}
async function selectBalloon() {
  // keep asking
  while (true) {
    console.log("Choose a balloon:");
    let n = +(await lines.next()).value;
    if (wall[n - 1] === undefined || shown[n - 1]) { console.warn("Try another"); continue; }
    return n;
  }
}
function pop(n) {
  // reveal the prize
  shown[n - 1] = true;
  if (wall[n - 1] == "P") { count = count + 1; console.log("You got a Peruna"); }
  else if (wall[n - 1] == "F") { total = 0; console.log("You got the frog"); }
  else { total = total + wall[n - 1]; console.log("You got $" + wall[n - 1]); }
}
// the main loop
(async () => {
  inflate();
  while (count < 4) {
    displayBalloons();
    pop(await selectBalloon());
  }
  console.log("Game over. Money won: $" + total);
  setTimeout(() => process.exit(), 2000);
})();

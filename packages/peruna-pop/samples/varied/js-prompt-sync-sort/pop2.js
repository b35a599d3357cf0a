// Name: Ana Ruiz
// Student id: 48810022
const prompt = require('prompt-sync')();
var prizes = [];
var popped = new Array(20).fill(false);
var money = 0, perunas = 0;

// hides the prizes
function inflate() {
  for (var i = 0; i < 10; i++) {
    prizes.push(100, 1);
  }
  prizes.sort(() => Math.random() - 0.5);
}
// prints the wall
function displayBalloons() {
  var s = "";
  for (var i = 0; i < 20; i++) {
    var m = prizes[i] == 1 ? "P" : "$";
    if (!popped[i]) m = String(i + 1);
    s += "[" + m.padStart(2) + "] ";
    if (i % 5 == 4) s += "\n";
  }
  console.log(s + `Money: $${money}  Perunas: ${perunas}`);
}
// asks which
function selectBalloon() {
  var n = Number(prompt("Which balloon? "));
  while (n < 1 || n > 20 || popped[n - 1]) {
    n = Number(prompt("Not that one. Which balloon? "));
  }
  return n;
}
// pops it
function pop(number) {
  var p = prizes[number - 1];
  popped[number - 1] = true;
  if (p == 1) { perunas++; console.log("A Peruna!"); }
  else { money += p; console.log("You win $" + p); }
}

inflate();
while (perunas < 4) {
  displayBalloons();
  pop(selectBalloon());
}
console.log("Game over! You won $" + money);

// The computer guesses your number
var readline = require('readline');
var rl = readline.createInterface({ input: process.stdin, output: process.stdout });
const MAX = 100;
var low, high;

// explains the game
function intro() {
  console.clear();
  console.log("Think of a number from 1 to " + MAX + ". Answer h, l or correct.");
}

// starts a game
function playGame() {
  low = 1;
  high = MAX;
  ask();
}

// makes one guess
function ask() {
  var guess = Math.floor((low + high) / 2);
  rl.question("Is it " + guess + "? ", function (answer) {
    if (answer == "correct") {
      again();
      return;
    }
    if (answer == "h") low = guess + 1;
    if (answer == "l") high = guess - 1;
    ask();
  });
}

// asks to play again
function again() {
  rl.question("Play again? ", (a) => {
    if (a.toLowerCase().startsWith("y")) playGame();
    else rl.close();
  });
}

intro();
playGame();

// A guessing game that goes from one callback to the next.
const MAX = 100;
const rl = require("node:readline").createInterface(process.stdin, process.stdout);
rl.on("close", () => process.exit(0));

// Explains the rules.
function intro() {
  console.log("Pick a number between 1 and " + MAX + ". Tell me h, l or correct.");
}

// Makes one guess, and goes on from the answer.
function guessBetween(low, high) {
  const guess = low + Math.floor(Math.random() * (high - low + 1));
  rl.question("Is it " + guess + "? ", function (answer) {
    if (answer == "h") guessBetween(guess + 1, high);
    else if (answer == "l") guessBetween(low, guess - 1);
    else if (answer == "correct") setTimeout(askAgain, 1000);
    else guessBetween(low, high);
  });
}

// Offers another game.
function askAgain() {
  rl.question("Play again? ", (answer) => {
    if (answer.toLowerCase()[0] == "y") guessBetween(1, MAX);
    else rl.close();
  });
}

intro();
guessBetween(1, MAX);

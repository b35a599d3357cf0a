// A guessing game whose variables are never declared.
const prompt = require("prompt-sync")({ sigint: true });
const MAX = 100;

// Explains the rules.
function intro() {
  console.log("Think of a number from 1 to " + MAX + ". Type h, l or correct.");
}

// Plays one game.
function play() {
  low = 1;
  high = MAX;
  do {
    guess = Math.floor((low + high) / 2);
    console.log("My guess: " + guess);
    hint = prompt("> ");
    if (hint == "h") low = guess + 1;
    if (hint == "l") high = guess - 1;
  } while (hint != "correct");
}

intro();
do {
  play();
} while (prompt("Do you want to play again? ").toLowerCase().startsWith("y"));

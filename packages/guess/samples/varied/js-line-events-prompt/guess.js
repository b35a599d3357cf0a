// Guess my number, backwards
const rl = require("readline").createInterface({ input: process.stdin, output: process.stdout, prompt: "> " });
const HIGHEST = 100;
var lo, hi, g, state;

// introduction
function intro() {
  console.log("You pick a number (1-" + HIGHEST + ") and I guess. Type h, l or correct.");
}

// sets up a game
function start() {
  lo = 1; hi = HIGHEST; state = "game";
  next();
}

// shows a guess
function next() {
  g = Math.floor(lo + (hi - lo) / 2);
  console.log("I think it's " + g);
  rl.prompt();
}

// plays the game, one answer at a time
function play(line) {
  if (state == "again") {
    if (line.charAt(0).toLowerCase() == "y") start();
    else rl.close();
  } else if (line == "h") { lo = g + 1; next(); }
  else if (line == "l") { hi = g - 1; next(); }
  else if (line == "correct") { state = "again"; console.log("Woo! Play again?"); rl.prompt(); }
  else rl.prompt();
}

rl.on("line", play).on("close", function () {
  console.log("See you");
  process.exit(0);
});
intro();
start();

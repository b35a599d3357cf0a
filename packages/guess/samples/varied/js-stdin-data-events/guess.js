// Computer guesses a number, using stdin events
const MAX = 100;
let low, high, guess;
let playing = true;

// says what the game is
function intro() {
  process.stdout.write("Think of a number from 1 to " + MAX + " and I'll guess it.\nUse h, l and correct.\n");
}

// begins one game
function newGame() {
  low = 1;
  high = MAX;
  playing = true;
  makeGuess();
}

// prints the next guess
function makeGuess() {
  guess = (low + high) >> 1;
  console.log("My guess: " + guess);
}

intro();
newGame();
process.stdin.setEncoding("utf8");
// handles each answer
process.stdin.on("data", function (data) {
  const text = data.toString().trim().toLowerCase();
  if (!playing) {
    if (text[0] === "y") newGame();
    else process.exit();
  } else if (text === "correct") {
    playing = false;
    process.stdout.write("Play again? ");
  } else {
    if (text === "h") low = guess + 1;
    else high = guess - 1;
    makeGuess();
  }
});

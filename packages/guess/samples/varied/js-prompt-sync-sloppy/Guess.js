/* guess.js - computer gueses the number */
const prompt = require("prompt-sync")({ sigint: true })
const MAX = 100

intro()
keepGoing = true
while (keepGoing) {
    game()
    reply = prompt("play again? ")
    if (reply[0] == "n" || reply[0] == "N") keepGoing = false
}
console.log("bye!")

// the intro
function intro() {
    console.log("Welcome! think of a number between 1 and", MAX)
    console.log("h = higher, l = lower, correct = i got it")
}

// one game
function game() {
    low = 1
    high = MAX
    hint = ""
    while (hint != "correct") {
        guess = parseInt((low + high) / 2)
        console.log("I guess %d", guess)
        hint = prompt("> ")
        switch (hint) {
            case "h": low = guess + 1; break
            case "l": high = guess - 1; break
        }
    }
}

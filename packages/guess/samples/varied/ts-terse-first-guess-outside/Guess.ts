// computer guesses ur number
import { println, Scanner } from "@funfair/basics";
const max = 100
let s = new Scanner()
export function main() {
  intro()
  game()
  println("again")
  while (s.next().toLowerCase().charAt(0) == "y") {
    game()
    println("again")
  }
}
function intro() { // says how to play
  println("think of a num 1 thru " + max + " and ill guess, u say h l or correct")
}
// does 1 game
function game() {
  let l = 1, h = max
  let g = Math.floor(max / 2)
  println(g)
  let a = s.next()
  while (a != "correct") {
    if (a == "h") l = g + 1
    if (a == "l") h = g - 1
    g = Math.floor((l + h) / 2)
    println(g)
    a = s.next()
  }
  println("ez")
}

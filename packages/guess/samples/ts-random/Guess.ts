// A model-written sample: a class that draws again and again until its guess is still possible.
import { Scanner } from "@funfair/basics";

export class Guess {
  static readonly TOP = 100;

  // Runs the games.
  static main(): void {
    Guess.explain();
    let again = true;
    while (again) {
      Guess.play();
      console.log("One more? [yes/no]");
      again = new Scanner().next().charAt(0).toUpperCase() === "Y";
    }
  }

  // Explains the game.
  static explain(): void {
    console.log("Answer h, l or correct. Ready? (y/n)");
    while (new Scanner().next() !== "y") {
      console.log("Take your time, then type y.");
    }
  }

  // Plays one game.
  static play(): void {
    let low = 1;
    let high = Guess.TOP;
    for (let attempt = 1; ; attempt++) {
      let guess = 0;
      while (guess < low || guess > high) {
        guess = Math.floor(Math.random() * Guess.TOP) + 1;
      }
      console.log(`Try ${attempt}, between ${low} and ${high}. My guess: ${guess}`);
      const answer = new Scanner().next();
      if (answer === "correct") {
        console.log(`It was ${guess}, and that took ${attempt} tries.`);
        return;
      }
      if (answer === "h") low = guess + 1;
      if (answer === "l") high = guess - 1;
    }
  }
}

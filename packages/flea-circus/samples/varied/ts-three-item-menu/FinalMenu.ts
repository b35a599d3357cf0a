import { println } from "@funfair/basics";
import { Validator } from "@funfair/validator";
import { FleaProject } from "./FleaProject";
import { Heading } from "./Heading";
export class FinalMenu {
  static menu(): void {
    let choice = 0;
    while (choice !== 3) {
      Heading.show();
      println("[1] How to play\n[2] Start the show\n[3] Go home");
      choice = Validator.getIntWithinRange("Select: ", 1, 3);
      if (choice === 1) println("900 fleas sit on a 30x30 grid. Each ring makes them all jump.");
      if (choice === 2) FleaProject.playRound(Validator.getIntWithinRange("Bell count? ", 1, 100000));
    }
    println("Thank You for Playing");
  }
}

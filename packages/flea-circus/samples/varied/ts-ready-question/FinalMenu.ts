import { println } from "@funfair/basics";
import { Validator } from "@funfair/validator";
import { FleaProject } from "./FleaProject";
import { Heading } from "./Heading";
export class FinalMenu {
  static menu(): void {
    Heading.show();
    let round = 0;
    while (Validator.getYesNo(round === 0 ? "Ready to see some fleas jump? " : "Go again? ")) {
      round++;
      println("-- Round " + round + " --");
      let n = Validator.getInt("Ring the bell how often? ");
      while (n < 1 || n > 100000) n = Validator.getInt("Between 1 and 100000 please: ");
      FleaProject.playRound(n);
      Heading.show();
    }
    println("Thank You for Playing. Rounds: " + round);
  }
}

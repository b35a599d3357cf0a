import { println } from "@funfair/basics";
import { Validator } from "@funfair/validator";
import { FleaProject } from "./FleaProject";
import { Heading } from "./Heading";

export class FinalMenu {
  static menu(): void {
    let pick = 1;
    while (pick !== 0) {
      Heading.show();
      println("[0] Go home");
      println("[1] See the fleas");
      pick = Validator.getIntWithinRange("> ", 0, 1);
      if (pick === 1) {
        const times = Validator.getIntWithinRange("Ring how many times? ", 1, 100000);
        FleaProject.playRound(times);
      }
    }
    println("Thank You for Playing");
  }
}

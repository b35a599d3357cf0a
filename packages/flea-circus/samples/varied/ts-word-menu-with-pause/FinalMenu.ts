import { println } from "@funfair/basics";
import { Validator } from "@funfair/validator";
import { FleaProject } from "./FleaProject";
import { Heading } from "./Heading";
export class FinalMenu {
  static menu(): void {
    for (;;) {
      Heading.show();
      if (Validator.getChoice("Type play or stop: ", ["play", "stop"]) === "stop") { println("Thank You for Playing, come back soon"); return; }
      const n = Validator.getIntWithinRange("rings (max 100k): ", 1, 1e5);
      FleaProject.playRound(n);
      Validator.getString("Type anything to go back to the menu ");
    }
  }
}

import { Validator } from "@funfair/validator";
import { FleaProject } from "./FleaProject";
import { Heading } from "./Heading";

const LIMIT = 1e5;

export class FinalMenu {
  static menu(): void {
    for (;;) {
      Heading.show();
      const rings = Validator.getIntWithinRange("Rings? (0 quits) ", 0, LIMIT);
      if (!rings) break;
      FleaProject.playRound(rings);
    }
    console.log("Thank you for playing 👋");
  }
}

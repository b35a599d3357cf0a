import { FleaProject } from "./FleaProject";
import { Heading } from "./Heading";
import { Validator } from "./Validator";

const MAX_RINGS = 100000;

export class FinalMenu {
  static menu(): void {
    do {
      Heading.show();
      FleaProject.playRound(Validator.whole("Bell rings: ", 1, MAX_RINGS));
    } while (Validator.ask("Keep going? (yes/no) ").toLowerCase().startsWith("y"));
    console.log("Thank You for Playing!");
    process.exit(0);
  }
}

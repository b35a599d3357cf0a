import { println } from "@funfair/basics";
import { Validator } from "@funfair/validator";
import { FleaProject } from "./FleaProject";
import { Heading } from "./Heading";

export class FinalMenu {
  static menu(): void {
    while (true) {
      Heading.show();
      println("(1) what is this?\n(2) ring the bell\n(3) leave");
      const c = Validator.getIntWithinRange("pick one: ", 1, 3);
      if (c == 3) break;
      if (c == 1) println("900 fleas, 900 squares, one very loud bell.");
      else FleaProject.go(Validator.getIntWithinRange("how many rings? ", 1, 100000));
    }
    println("Thank You for Playing!!");
  }
}

import { Validator } from "@funfair/validator";
import { FleaProject } from "./FleaProject";
import { Heading } from "./Heading";

export class FinalMenu {
  private rings = 10;

  menu(): void {
    let choice: number;
    do {
      Heading.show();
      console.log("1) Choose the rings\n2) Go\n0) Quit");
      choice = Validator.getIntWithinRange("Option: ", 0, 2);
      if (choice === 1) this.rings = Validator.getIntWithinRange("Rings? ", 1, 100000);
      if (choice === 2) new FleaProject().run(this.rings);
    } while (choice !== 0);
    console.log("Thank You for Playing!");
  }
}

import { println } from "@funfair/basics";
import { FleaProject } from "./FleaProject";
import { ImaginaryHeading } from "./ImaginaryHeading";
import { Validator } from "./Validator";

export class FinalMenu {
    public menu(): void {
        do {
            ImaginaryHeading.printHeading();
            FleaProject.playRound(Validator.readInt("Enter the number of bell rings (1-100000): ", 1, 100000));
        } while (Validator.readYes("Run it again? y/n: "));
        println("Thank You for Playing.");
    }
}

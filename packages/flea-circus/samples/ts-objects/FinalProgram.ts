// A model-written sample: Flea objects instead of the fixed methods, and a menu that first sets the
// rings and then runs them.
import { FinalMenu } from "./FinalMenu";

export class FinalProgram {
  static main(): void {
    new FinalMenu().menu();
  }
}

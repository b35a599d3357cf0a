// Blake Imaginary, final project
import { FinalMenu } from "./FinalMenu";

export class FinalProgram {
    public static main(): void {
        new FinalMenu().menu();
    }
}

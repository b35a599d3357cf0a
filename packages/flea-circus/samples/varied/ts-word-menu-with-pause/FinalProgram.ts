import { FinalMenu } from "./FinalMenu";
export class FinalProgram { static main(): void { FinalMenu.menu(); } }

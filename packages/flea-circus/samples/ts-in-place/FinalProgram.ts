// A model-written sample: plain functions, a Validator of its own, and a menu of words.
import { menu } from "./FinalMenu";

export function main(): void {
  menu();
}

main();

import { println } from "@funfair/basics";
import { Validator } from "@funfair/validator";

const TALLEST = 12;

export function main(): void {
  const height = Validator.getIntWithinRange("Height: ", 1, TALLEST);
  for (let row = 1; row <= height; row++) {
    println(" ".repeat(height - row) + "*".repeat(2 * row - 1));
  }
}

import { println } from "@funfair/basics";
import { Validator } from "@funfair/validator";

export function main(): void {
  // TODO: ask for the height with Validator, and draw the pyramid.
}

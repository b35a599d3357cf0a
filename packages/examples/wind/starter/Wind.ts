import { print, println, Scanner } from "@funfair/basics";

export function main(): void {
  // TODO: ask for the speed, and name the wind.
}

import { print, println, Scanner } from "@funfair/basics";

export function main(): void {
  // TODO: read the days until -1, and show the three figures.
}

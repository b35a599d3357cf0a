import { print, println, Scanner } from "@funfair/basics";

export function main(): void {
  // TODO: ask the three questions, and print a row for each year.
}

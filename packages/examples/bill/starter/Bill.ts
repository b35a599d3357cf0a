import { print, println, Scanner } from "@funfair/basics";

export function main(): void {
  // TODO: ask for the price and the diners, and show the three amounts. Name the rate of the tip.
}

/*
 * Peruna Pop, version 1: see-through balloons, for testing the deal and the totals.
 *
 * Name: YOUR NAME HERE
 * Student id: YOUR ID HERE
 */

import { print, println, Random, Scanner } from "@funfair/basics";

export class Pop1 {
  static keyboard: Scanner = new Scanner();
  static random: Random = new Random();

  // TODO: declare the array of prizes, the money and the Peruna count.
  // TODO: as you write each method, put a comment above it that says what it does.

  static main(): void {
    // TODO: inflate the balloons, then display, select and pop, for ever.
  }

  static inflate(): void {
    // TODO: hide ten money prizes and ten Perunas, in a random order.
  }

  static displayBalloons(): void {
    // TODO: show each balloon as $ or P, then the money and the Peruna count.
  }

  static selectBalloon(): number {
    // TODO: ask which balloon to pop, and return its number.
    return 0;
  }

  static pop(number: number): void {
    // TODO: say what this balloon held, and update the totals.
  }
}

/*
 * Peruna Pop, version 2: the prizes are hidden, and bad choices are refused.
 *
 * Name: YOUR NAME HERE
 * Student id: YOUR ID HERE
 */

import { print, println, Random, Scanner } from "@funfair/basics";

export class Pop2 {
  static keyboard: Scanner = new Scanner();
  static random: Random = new Random();

  // TODO: copy in your version 1, and add a second array that records the popped balloons.
  // TODO: as you write each method, put a comment above it that says what it does.

  static main(): void {
    // TODO: inflate the balloons, then display, select and pop, turn after turn.
  }

  static inflate(): void {
    // TODO: hide ten money prizes and ten Perunas, in a random order.
  }

  static displayBalloons(): void {
    // TODO: show each balloon's number, or its symbol once popped, then the totals.
  }

  static selectBalloon(): number {
    // TODO: ask until the number is from 1 to 20 and not yet popped, and return it.
    return 0;
  }

  static pop(number: number): void {
    // TODO: mark this balloon as popped, say what it held, and update the totals.
  }
}

/*
 * Peruna Pop, version 3: random amounts, the Horned Frog, and an end at the fourth Peruna.
 *
 * Name: YOUR NAME HERE
 * Student id: YOUR ID HERE
 */

import { print, println, Random, Scanner } from "@funfair/basics";

export class Pop3 {
  static keyboard: Scanner = new Scanner();
  static random: Random = new Random();

  // TODO: copy in your version 2.
  // TODO: as you write each method, put a comment above it that says what it does.

  static main(): void {
    // TODO: take turns until the fourth Peruna, then show the winnings.
  }

  static inflate(): void {
    // TODO: hide ten amounts and ten Perunas, then let the frog replace one of them.
  }

  static getBalloonValue(): number {
    // TODO: return a random multiple of 50, from 50 to 1000.
    return 0;
  }

  static displayBalloons(): void {
    // TODO: show each balloon's number, or its symbol once popped, then the totals.
  }

  static selectBalloon(): number {
    // TODO: ask until the number is from 1 to 20 and not yet popped, and return it.
    return 0;
  }

  static pop(number: number): void {
    // TODO: as in version 2, but the frog sets the money to zero.
  }
}

/*
 * Peruna Pop, version 1: see-through balloons, for testing the deal and the totals.
 *
 * Name: Funfair reference solution
 * Student id: 00000000
 */

import { print, println, Random, Scanner } from "@funfair/basics";

const BALLOONS: number = 20;
const PER_ROW: number = 5;
const PRIZE_MONEY: number = 100;

/** Stands for a Peruna among the prizes. Any other prize is an amount of money. */
const PERUNA: number = 1;

/** What `selectBalloon` returns when the input has ended. */
const NO_BALLOON: number = 0;

/**
 * A game of Peruna Pop in which every prize can be seen.
 *
 * @example
 * ```ts
 * Pop1.main();
 * // The user types: 21
 * // Prints: There is no balloon 21.
 * ```
 */
export class Pop1 {
  private readonly keyboard: Scanner = new Scanner();
  private readonly random: Random = new Random();

  /** Balloon 1 is at index 0. */
  private readonly prizes: number[] = new Array(BALLOONS).fill(0);
  private money: number = 0;
  private perunas: number = 0;

  /** Starts a game. */
  static main(): void {
    new Pop1().play();
  }

  /** Takes turns for as long as there is input. */
  play(): void {
    println("Welcome to Peruna Pop!");
    this.inflate();
    while (true) {
      this.displayBalloons();
      const number: number = this.selectBalloon();
      if (number === NO_BALLOON) {
        return;
      }
      this.pop(number);
    }
  }

  /** Hides money in half of the balloons and Perunas in the rest. */
  inflate(): void {
    for (let i: number = 0; i < BALLOONS; i++) {
      this.prizes[i] = i < BALLOONS / 2 ? PRIZE_MONEY : PERUNA;
    }
    this.shuffle();
  }

  /** Mixes the prizes. Swapping only moves them about, so there are still ten of each kind. */
  private shuffle(): void {
    for (let last: number = BALLOONS - 1; last > 0; last--) {
      const other: number = this.random.nextInt(last + 1);
      const saved: number = this.prizes[last];
      this.prizes[last] = this.prizes[other];
      this.prizes[other] = saved;
    }
  }

  /** Shows the balloons in rows, and the totals under them. */
  displayBalloons(): void {
    println();
    for (let number: number = 1; number <= BALLOONS; number++) {
      print(`[${this.label(number).padStart(2)}]`);
      print(number % PER_ROW === 0 ? "\n" : " ");
    }
    println(`Money: $${this.money}   Perunas: ${this.perunas}`);
  }

  /** Returns the symbol for a balloon's prize. */
  private label(number: number): string {
    return this.prizes[number - 1] === PERUNA ? "P" : "$";
  }

  /** Asks until the player names a balloon, and returns its number. */
  selectBalloon(): number {
    while (true) {
      print(`Pop which balloon (1-${BALLOONS})? `);
      if (!this.keyboard.hasNextLine()) {
        println();
        return NO_BALLOON;
      }
      const answer: string = this.keyboard.nextLine().trim();
      const number: number = Number(answer);
      if (answer === "" || !Number.isInteger(number)) {
        println("Please type a whole number.");
      } else if (number < 1 || number > BALLOONS) {
        println(`There is no balloon ${number}.`);
      } else {
        return number;
      }
    }
  }

  /**
   * Reveals a balloon's prize and updates the totals.
   *
   * @param number - The balloon, counted from 1.
   */
  pop(number: number): void {
    const prize: number = this.prizes[number - 1];
    if (prize === PERUNA) {
      this.perunas++;
      println("It's a Peruna!");
    } else {
      this.money += prize;
      println(`You win $${prize}!`);
    }
  }
}

/*
 * Peruna Pop, version 2: the prizes are hidden, and bad choices are refused.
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
 * A game of Peruna Pop that goes on until every balloon is popped.
 *
 * @example
 * ```ts
 * Pop2.main();
 * // The user types: 7
 * // The user types: 7
 * // Prints: Balloon 7 is already popped.
 * ```
 */
export class Pop2 {
  private readonly keyboard: Scanner = new Scanner();
  private readonly random: Random = new Random();

  /** Balloon 1 is at index 0. */
  private readonly prizes: number[] = new Array(BALLOONS).fill(0);
  private readonly popped: boolean[] = new Array(BALLOONS).fill(false);
  private money: number = 0;
  private perunas: number = 0;

  /** Starts a game. */
  static main(): void {
    new Pop2().play();
  }

  /** Takes one turn for each balloon. */
  play(): void {
    println("Welcome to Peruna Pop!");
    this.inflate();
    for (let turn: number = 1; turn <= BALLOONS; turn++) {
      this.displayBalloons();
      const number: number = this.selectBalloon();
      if (number === NO_BALLOON) {
        return;
      }
      this.pop(number);
    }
    this.displayBalloons();
    println("Every balloon is popped.");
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

  /** Returns a balloon's number or, once it is popped, the symbol for its prize. */
  private label(number: number): string {
    if (!this.popped[number - 1]) {
      return String(number);
    }
    return this.prizes[number - 1] === PERUNA ? "P" : "$";
  }

  /** Asks until the player names a balloon that is still whole, and returns its number. */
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
      } else if (this.popped[number - 1]) {
        println(`Balloon ${number} is already popped.`);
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
    this.popped[number - 1] = true;
    if (prize === PERUNA) {
      this.perunas++;
      println("It's a Peruna!");
    } else {
      this.money += prize;
      println(`You win $${prize}!`);
    }
  }
}

import { print, println, Random, Scanner } from "@funfair/basics";
import { parseDouble, parseInteger, requireRange } from "./parse-numbers";
import { parseChoice, parseText, parseYesNo } from "./parse-words";
import type { Parsed } from "./parsed";

/**
 * Asks for input until it is valid.
 *
 * Each method that takes a prompt prints it as given, with no line break, and waits for a whole
 * line. After a bad line it says what was wrong and asks again. Bounds are inclusive, and spaces
 * around an answer are ignored.
 *
 * @example
 * ```ts
 * // The user types: twelve
 * // Prints: Please type a whole number.
 * // The user types: 12
 * Validator.getIntWithinRange("Age? ", 0, 120); // => 12
 * ```
 */
export class Validator {
  private static readonly keyboard: Scanner = new Scanner();
  private static readonly random: Random = new Random();

  /**
   * Asks for a whole number.
   *
   * @example
   * ```ts
   * // The user types: 1,500
   * Validator.getInt("Steps? "); // => 1500
   * ```
   */
  static getInt(prompt: string): number {
    return Validator.ask(prompt, parseInteger);
  }

  /**
   * Asks for a whole number from `min` to `max`.
   *
   * @throws RangeError if there is no such number.
   *
   * @example
   * ```ts
   * // The user types: 7
   * // Prints: That is too high
   * // The user types: 6
   * Validator.getIntWithinRange("Die? ", 1, 6); // => 6
   * ```
   */
  static getIntWithinRange(prompt: string, min: number, max: number): number {
    return Validator.ask(prompt, (line) => parseInteger(line, min, max));
  }

  /**
   * Asks for a finite number, with or without a fraction.
   *
   * @example
   * ```ts
   * // The user types: -2.5
   * Validator.getDouble("Degrees? "); // => -2.5
   * ```
   */
  static getDouble(prompt: string): number {
    return Validator.ask(prompt, parseDouble);
  }

  /**
   * Asks for a finite number from `min` to `max`.
   *
   * @throws RangeError if `min` is greater than `max`.
   *
   * @example
   * ```ts
   * // The user types: 0.25
   * Validator.getDoubleWithinRange("Chance? ", 0, 1); // => 0.25
   * ```
   */
  static getDoubleWithinRange(prompt: string, min: number, max: number): number {
    return Validator.ask(prompt, (line) => parseDouble(line, min, max));
  }

  /**
   * Asks for a line that is not blank, and returns it trimmed.
   *
   * @example
   * ```ts
   * // The user types: Ada Lovelace
   * Validator.getString("Name? "); // => "Ada Lovelace"
   * ```
   */
  static getString(prompt: string): string {
    return Validator.ask(prompt, parseText);
  }

  /**
   * Asks for one of the options, in any letter case, and returns it as it is listed.
   *
   * @throws RangeError if there are no options.
   *
   * @example
   * ```ts
   * // The user types: TEA
   * Validator.getChoice("Drink? ", ["Tea", "Milk"]); // => "Tea"
   * ```
   */
  static getChoice<Option extends string>(prompt: string, options: readonly Option[]): Option {
    return Validator.ask(prompt, (line) => parseChoice(line, options));
  }

  /**
   * Asks a question: `true` for an answer that starts with y or Y, `false` for n or N.
   *
   * @example
   * ```ts
   * // The user types: Yep
   * Validator.getYesNo("Again? "); // => true
   * ```
   */
  static getYesNo(prompt: string): boolean {
    return Validator.ask(prompt, parseYesNo);
  }

  /**
   * Picks a whole number from `min` to `max`, each as likely as any other.
   *
   * @throws RangeError if `min` is greater than `max`, or either is not a whole number.
   *
   * @example
   * ```ts
   * const die = Validator.getRandomIntWithinRange(1, 6);
   * die >= 1 && die <= 6; // => true
   * ```
   */
  static getRandomIntWithinRange(min: number, max: number): number {
    requireRange(min, max);
    if (!Number.isInteger(min) || !Number.isInteger(max)) {
      throw new RangeError(`The bounds must be whole numbers, but they are ${min} and ${max}.`);
    }
    // From 3 to 5 there are three numbers, not 5 - 3.
    const howMany: number = max - min + 1;
    return min + Validator.random.nextInt(howMany);
  }

  /** The one loop behind every question: only the parser differs. */
  private static ask<T>(prompt: string, parse: (line: string) => Parsed<T>): T {
    // A parser throws when no answer could satisfy it. Find that out before anyone has to type.
    parse("");
    while (true) {
      print(prompt);
      const result: Parsed<T> = parse(Validator.keyboard.nextLine());
      if (result.ok) {
        return result.value;
      }
      println(result.reason);
    }
  }
}

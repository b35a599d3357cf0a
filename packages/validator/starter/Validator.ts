import { print, println, Random, Scanner } from "@funfair/basics";

/** Asks for input until it is valid. README.md says what each method must do. */
export class Validator {
  static readonly keyboard: Scanner = new Scanner();

  /** Asks until a line is a whole number, and returns it. */
  static getInt(prompt: string): number {
    throw new Error("getInt is not written yet. Replace this line with your code.");
  }

  /** Like getInt, but the number must be from min to max, both included. */
  static getIntWithinRange(prompt: string, min: number, max: number): number {
    throw new Error("getIntWithinRange is not written yet. Replace this line with your code.");
  }

  /** Asks until a line is a finite number, and returns it. */
  static getDouble(prompt: string): number {
    throw new Error("getDouble is not written yet. Replace this line with your code.");
  }

  /** Like getDouble, but the number must be from min to max, both included. */
  static getDoubleWithinRange(prompt: string, min: number, max: number): number {
    throw new Error("getDoubleWithinRange is not written yet. Replace this line with your code.");
  }

  /** Asks until a line is not blank, and returns it without the spaces around it. */
  static getString(prompt: string): string {
    throw new Error("getString is not written yet. Replace this line with your code.");
  }

  /** Asks until a line is one of the options, in any letter case, and returns it as listed. */
  static getChoice(prompt: string, options: string[]): string {
    throw new Error("getChoice is not written yet. Replace this line with your code.");
  }

  /** Asks until a line starts with y or Y (true), or with n or N (false). */
  static getYesNo(prompt: string): boolean {
    throw new Error("getYesNo is not written yet. Replace this line with your code.");
  }

  /** Returns a random whole number from min to max, both included and all equally likely. */
  static getRandomIntWithinRange(min: number, max: number): number {
    throw new Error(
      "getRandomIntWithinRange is not written yet. Replace this line with your code.",
    );
  }
}

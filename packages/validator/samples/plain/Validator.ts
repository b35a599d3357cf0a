// A model-written sample, with each loop written out.
import { print, println, Random, Scanner } from "@funfair/basics";

export class Validator {
  static read(prompt: string): string {
    print(prompt);
    return new Scanner().nextLine().trim();
  }

  static isDigits(text: string): boolean {
    for (const letter of text) {
      if (letter < "0" || letter > "9") return false;
    }
    return text.length > 0;
  }

  static getInt(prompt: string): number {
    while (true) {
      const line = Validator.read(prompt);
      const whole = Number(line);
      const digits = Validator.isDigits(line.startsWith("-") ? line.slice(1) : line);
      if (digits && Number.isSafeInteger(whole)) return whole;
      println("That is not a whole number.");
    }
  }

  static getIntWithinRange(prompt: string, min: number, max: number): number {
    while (true) {
      const whole = Validator.getInt(prompt);
      if (whole >= min && whole <= max) return whole;
      println("Out of range.");
    }
  }

  static getDouble(prompt: string): number {
    while (true) {
      const line = Validator.read(prompt);
      const value = Number(line);
      if (line !== "" && Number.isFinite(value)) return value;
      println("That is not a number.");
    }
  }

  static getDoubleWithinRange(prompt: string, min: number, max: number): number {
    while (true) {
      const value = this.getDouble(prompt);
      if (value >= min && value <= max) return value;
      println("Out of range.");
    }
  }

  static getString(prompt: string): string {
    while (true) {
      const text = Validator.read(prompt);
      if (text !== "") return text;
      println("Type something.");
    }
  }

  static getChoice(prompt: string, options: string[]): string {
    while (true) {
      const answer = Validator.getString(prompt);
      for (const option of options) {
        if (option.toLowerCase() === answer.toLowerCase()) return option;
      }
      println("That is not on the list.");
    }
  }

  static getYesNo(prompt: string): boolean {
    while (true) {
      const letter = Validator.getString(prompt + "(y/n) ")[0].toUpperCase();
      if (letter === "Y") return true;
      if (letter === "N") return false;
      println("Yes or no?");
    }
  }

  static getRandomIntWithinRange(min: number, max: number): number {
    return min + new Random().nextInt(max - min + 1);
  }
}

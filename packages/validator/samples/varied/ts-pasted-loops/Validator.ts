// Avery Notreal - validator
import { print, println, Random, Scanner } from "@funfair/basics";

const kb = new Scanner();

export class Validator {
  static getInt(prompt: string): number {
    while (true) {
      print(prompt);
      const s = kb.nextLine().trim();
      if (/^-?\d+$/.test(s) && Number.isSafeInteger(Number(s))) return Number(s);
      println("thats not a whole number i can use");
    }
  }

  static getIntWithinRange(prompt: string, min: number, max: number): number {
    while (true) {
      print(prompt);
      const s = kb.nextLine().trim();
      if (!/^-?\d+$/.test(s) || !Number.isSafeInteger(Number(s))) println("thats not a whole number i can use");
      else if (Number(s) < min) println("too small!");
      else if (Number(s) > max) println("too big!");
      else return Number(s);
    }
  }

  static getDouble(prompt: string): number {
    while (true) {
      print(prompt);
      const s = kb.nextLine().trim();
      if (s != "" && isFinite(Number(s))) return Number(s);
      println("thats not a number");
    }
  }

  static getDoubleWithinRange(prompt: string, min: number, max: number): number {
    while (true) {
      print(prompt);
      const s = kb.nextLine().trim();
      if (s == "" || !isFinite(Number(s))) println("thats not a number");
      else if (Number(s) < min) println("too small!");
      else if (Number(s) > max) println("too big!");
      else return Number(s);
    }
  }

  static getString(prompt: string): string {
    while (true) {
      print(prompt);
      const s = kb.nextLine().trim();
      if (s != "") return s;
      println("you didnt type anything");
    }
  }

  static getChoice(prompt: string, options: string[]): string {
    while (true) {
      print(prompt);
      const s = kb.nextLine().trim();
      for (const o of options) if (o.toUpperCase() == s.toUpperCase()) return o;
      println("you can pick " + options.join(" or "));
    }
  }

  static getYesNo(prompt: string): boolean {
    while (true) {
      print(prompt);
      const s = kb.nextLine().trim();
      if (s[0] == "y" || s[0] == "Y") return true;
      if (s[0] == "n" || s[0] == "N") return false;
      println("yes or no");
    }
  }

  static getRandomIntWithinRange(min: number, max: number): number {
    return new Random().nextInt(max - min + 1) + min;
  }
}

import { print, println, Random, Scanner } from "@funfair/basics";

// no regex, we have not done it yet
function looksNumeric(s: string, dotsAllowed: number): boolean {
  let digits = 0;
  let dots = 0;
  for (let i = 0; i < s.length; i++) {
    if (s[i] >= "0" && s[i] <= "9") digits++;
    else if (s[i] === ".") dots++;
    else if (!(i === 0 && s[i] === "-")) return false;
  }
  return digits > 0 && dots <= dotsAllowed;
}

function line(prompt: string): string {
  print(prompt);
  return new Scanner().nextLine().trim();
}

export class Validator {
  static getInt(prompt: string): number {
    let s = line(prompt);
    while (!looksNumeric(s, 0) || Math.abs(Number(s)) > Number.MAX_SAFE_INTEGER) {
      println("no");
      s = line(prompt);
    }
    return Number(s);
  }
  static getIntWithinRange(prompt: string, min: number, max: number): number {
    let n = Validator.getInt(prompt);
    while (n < min || n > max) {
      println("out of range");
      n = Validator.getInt(prompt);
    }
    return n;
  }
  static getDouble(prompt: string): number {
    let d = line(prompt);
    while (!looksNumeric(d, 1) || Math.abs(Number(d)) === Infinity) {
      println("not a number");
      d = line(prompt);
    }
    return Number(d);
  }
  static getDoubleWithinRange(prompt: string, min: number, max: number): number {
    let x = Validator.getDouble(prompt);
    while (x < min || x > max) {
      println("too big or too small");
      x = Validator.getDouble(prompt);
    }
    return x;
  }
  static getString(prompt: string): string {
    let t = line(prompt);
    while (t.length === 0) {
      println("type something");
      t = line(prompt);
    }
    return t;
  }
  static getChoice(prompt: string, options: string[]): string {
    while (true) {
      const typed = line(prompt).toUpperCase();
      for (let i = 0; i < options.length; i++) {
        if (options[i].toUpperCase() === typed) return options[i];
      }
      for (let i = 0; i < options.length; i++) println(" - " + options[i]);
    }
  }
  static getYesNo(prompt: string): boolean {
    while (true) {
      const c = line(prompt).charAt(0);
      if (c === "y" || c === "Y") return true;
      if (c === "n" || c === "N") return false;
      println("y or n");
    }
  }
  static getRandomIntWithinRange(min: number, max: number): number {
    return max - new Random().nextInt(max - min + 1);
  }
}

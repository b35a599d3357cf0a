import { print, println, Random, Scanner } from "@funfair/basics";
export class Validator {
  static readonly keyboard: Scanner = new Scanner();
  static readonly dice = new Random();
  private static until<T>(prompt: string, parse: (s: string) => T): T {
    while (true) {
      print(prompt + " ");
      const raw = Validator.keyboard.nextLine();
      try { return parse(raw.trim()); } catch (e) { println(`Sorry, "${raw}" ${(e as Error).message}. Please try again.\n`); }
    }
  }
  static getInt(prompt: string): number { return Validator.getIntWithinRange(prompt, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER); }
  static getIntWithinRange(prompt: string, min: number, max: number): number {
    return Validator.until(prompt, (s) => {
      if (!s.match(/^[+-]?[0-9]+$/)) throw new Error("is not an integer");
      if (Number(s) < min || Number(s) > max) throw new Error("is outside the limits");
      return Number(s);
    });
  }
  static getDouble(prompt: string): number { return Validator.getDoubleWithinRange(prompt, -Number.MAX_VALUE, Number.MAX_VALUE); }
  static getDoubleWithinRange(prompt: string, min: number, max: number): number {
    return Validator.until(prompt, (s) => {
      const d = Number(s);
      if (s === "" || Number.isNaN(d) || d < min || d > max) throw new Error("is not an allowed number");
      return d;
    });
  }
  static getString(prompt: string): string { return Validator.until(prompt, (s) => { if (s === "") throw new Error("is blank"); return s; }); }
  static getChoice(prompt: string, options: string[]): string {
    return Validator.until(prompt, (s) => { const hit = options.find((o) => o.toLowerCase() === s.toLowerCase()); if (hit === undefined) throw new Error("is not on the list"); return hit; });
  }
  static getYesNo(prompt: string): boolean {
    return Validator.until(prompt, (s) => { if (!/^[yYnN]/.test(s)) throw new Error("is not yes or no"); return "yY".includes(s[0]); });
  }
  static getRandomIntWithinRange(min: number, max: number): number { return Validator.dice.nextInt(min, max + 1); }
}

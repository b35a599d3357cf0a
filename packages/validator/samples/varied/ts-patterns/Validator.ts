import { print, println, Random, Scanner } from "@funfair/basics";
const kb = new Scanner();
function ask(p: string): string { print(p); return kb.nextLine().trim(); }
export class Validator {
  static getInt(prompt: string): number {
    for (;;) { const t = ask(prompt); if (/^-?\d+$/.test(t) && Number.isSafeInteger(+t)) return +t; println("Nope, whole numbers only"); }
  }
  static getIntWithinRange(prompt: string, min: number, max: number): number {
    let n = Validator.getInt(prompt);
    while (n < min || n > max) { println(`${n} isnt in ${min}-${max}`); n = Validator.getInt(prompt); }
    return n;
  }
  static getDouble(prompt: string): number {
    for (;;) { const t = ask(prompt); if (t != "" && isFinite(Number(t))) return Number(t); println("not a number"); }
  }
  static getDoubleWithinRange(prompt: string, min: number, max: number): number {
    for (;;) { const d = Validator.getDouble(prompt); if (d >= min && d <= max) return d; println("out of range"); }
  }
  static getString(prompt: string): string {
    for (;;) { const t = ask(prompt); if (t) return t; println("type somthing"); }
  }
  static getChoice(prompt: string, options: string[]): string {
    for (;;) { const t = Validator.getString(prompt).toUpperCase(); for (const o of options) if (o.toUpperCase() == t) return o; println("pick from " + options.join("/")); }
  }
  static getYesNo(prompt: string): boolean {
    for (;;) { const t = ask(prompt); if (/^y/i.test(t)) return true; if (/^n/i.test(t)) return false; println("y or n"); }
  }
  static getRandomIntWithinRange(min: number, max: number): number { return new Random().nextInt(max - min + 1) + min; }
}

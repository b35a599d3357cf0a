import { println, Scanner } from "@funfair/basics";
export class Validator {
  static line(prompt: string): string { println(prompt); return new Scanner().nextLine().trim(); }
  static getInt(prompt: string): number {
    const s = this.line(prompt);
    let ok = s.length > 0 && s !== "-";
    for (let i = 0; i < s.length; i++) if (!"0123456789".includes(s[i]) && !(i === 0 && s[i] === "-")) ok = false;
    if (ok && Math.abs(parseInt(s)) <= Number.MAX_SAFE_INTEGER) return parseInt(s);
    println("** Invalid integer **");
    return this.getInt(prompt);
  }
  static getIntWithinRange(prompt: string, min: number, max: number): number {
    const v = this.getInt(prompt);
    if (v < min) println("** Too small **"); else if (v > max) println("** Too big **"); else return v;
    return this.getIntWithinRange(prompt, min, max);
  }
  static getDouble(prompt: string): number {
    const s = this.line(prompt);
    if (Number.isFinite(Number(s)) && Number(s) === parseFloat(s)) return Number(s);
    println("** Invalid decimal **");
    return this.getDouble(prompt);
  }
  static getDoubleWithinRange(prompt: string, min: number, max: number): number {
    const v = this.getDouble(prompt);
    if (min <= v && v <= max) return v;
    println("** Must be " + min.toFixed(2) + " to " + max.toFixed(2) + " **");
    return this.getDoubleWithinRange(prompt, min, max);
  }
  static getString(prompt: string): string {
    const s = this.line(prompt);
    if (s.length > 0) return s;
    println("** Required **");
    return this.getString(prompt);
  }
  static getChoice(prompt: string, options: string[]): string {
    const s = this.line(prompt).toLowerCase();
    const at = options.map((o) => o.toLowerCase()).indexOf(s);
    if (at >= 0) return options[at];
    println("** Not an option **");
    return this.getChoice(prompt, options);
  }
  static getYesNo(prompt: string): boolean {
    const c = this.line(prompt).charAt(0).toLowerCase();
    if (c === "y" || c === "n") return c === "y";
    println("** Yes or no **");
    return this.getYesNo(prompt);
  }
  static getRandomIntWithinRange(min: number, max: number): number { return min + Math.floor(Math.random() * (max + 1 - min)); }
}

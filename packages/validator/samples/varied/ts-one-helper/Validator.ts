// Sky Pretendson. ask() does the looping so I only had to write it once.
import { print, println, Random, Scanner } from "@funfair/basics";

function ask(prompt: string, ok: (s: string) => boolean, hint: string): string {
  const scanner = new Scanner();
  print(prompt);
  let s = scanner.nextLine().trim();
  while (!ok(s)) {
    println(`Sorry, "${s}" won't do. I was hoping for ${hint}.`);
    print(prompt);
    s = scanner.nextLine().trim();
  }
  return s;
}

export class Validator {
  static getInt(prompt: string) {
    return this.getIntWithinRange(prompt, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  }
  static getIntWithinRange(prompt: string, min: number, max: number) {
    return +ask(prompt, (s) => /^[+-]?[0-9]+$/.test(s) && Number.isSafeInteger(+s) && +s >= min && +s <= max, `a whole number from ${min} to ${max}`);
  }
  static getDouble(prompt: string) {
    return +ask(prompt, (s) => s !== "" && Number.isFinite(+s), "a number");
  }
  static getDoubleWithinRange(prompt: string, min: number, max: number) {
    return +ask(prompt, (s) => s !== "" && Number.isFinite(+s) && +s >= min && +s <= max, `a number from ${min} to ${max}`);
  }
  static getString(prompt: string) {
    return ask(prompt, (s) => s !== "", "some text");
  }
  static getChoice(prompt: string, options: string[]) {
    const small = options.map((o) => o.toLowerCase());
    const typed = ask(prompt, (s) => small.includes(s.toLowerCase()), options.join("/"));
    return options[small.indexOf(typed.toLowerCase())];
  }
  static getYesNo(prompt: string) {
    return /^y/i.test(ask(prompt, (s) => /^[yn]/i.test(s), "yes or no"));
  }
  static getRandomIntWithinRange(min: number, max: number) {
    return min + Math.floor(new Random().nextDouble() * (max - min + 1));
  }
}

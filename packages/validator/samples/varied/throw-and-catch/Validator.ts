import { Scanner } from "@funfair/basics";

const input = new Scanner();

function insist<T>(prompt: string, parse: (text: string) => T): T {
  console.log(prompt);
  const text = input.nextLine().trim();
  try {
    if (!text) throw new Error("Nothing was typed.");
    return parse(text);
  } catch (e) {
    console.log(`\x1b[31m${(e as Error).message}\x1b[0m`);
    return insist(prompt, parse);
  }
}

function whole(text: string): number {
  if (!/^[-+]?\d+$/.test(text)) throw new Error(`"${text}" is not whole.`);
  if (!Number.isSafeInteger(+text)) throw new Error("Too many digits.");
  return +text;
}

function real(text: string): number {
  const value = Number(text);
  if (!Number.isFinite(value)) throw new Error("That is no number.");
  return value;
}

function within(value: number, min: number, max: number): number {
  if (value < min || value > max) throw new RangeError(`Stay in [${min}, ${max}].`);
  return value;
}

export class Validator {
  static getInt = (prompt: string) => insist(prompt, whole);
  static getIntWithinRange = (prompt: string, min: number, max: number) =>
    insist(prompt, (t) => within(whole(t), min, max));
  static getDouble = (prompt: string) => insist(prompt, real);
  static getDoubleWithinRange = (prompt: string, min: number, max: number) =>
    insist(prompt, (t) => within(real(t), min, max));
  static getString = (prompt: string) => insist(prompt, (t) => t);
  static getChoice = (prompt: string, options: string[]) =>
    insist(prompt, (t) => {
      const found = options.find((o) => o.toLowerCase() === t.toLowerCase());
      if (found === undefined) throw new Error(`Choose from ${options.join("/")}.`);
      return found;
    });
  static getYesNo = (prompt: string) =>
    insist(prompt, (t) => {
      if (!/^[yn]/i.test(t)) throw new Error("Yes or no?");
      return /^y/i.test(t);
    });
  static getRandomIntWithinRange = (min: number, max: number) =>
    Math.floor(Math.random() * (max - min + 1)) + min;
}

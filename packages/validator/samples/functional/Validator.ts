// A model-written sample, with one recursive helper behind every method.
import { Scanner } from "@funfair/basics";

const input = new Scanner();

function ask<T>(prompt: string, convert: (line: string) => T | undefined): T {
  console.log(prompt);
  const line = input.nextLine().trim();
  const value = convert(line);
  if (value !== undefined) return value;
  console.error(`"${line}" will not do.`);
  return ask(prompt, convert);
}

function numberLike(pattern: RegExp, min: number, max: number) {
  return (line: string) => (pattern.test(line) && +line >= min && +line <= max ? +line : undefined);
}

export class Validator {
  static getInt = (prompt: string) =>
    Validator.getIntWithinRange(prompt, Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);
  static getIntWithinRange = (prompt: string, min: number, max: number) =>
    ask(prompt, numberLike(/^-?\d+$/, min, max));
  static getDouble = (prompt: string) =>
    Validator.getDoubleWithinRange(prompt, -Number.MAX_VALUE, Number.MAX_VALUE);
  static getDoubleWithinRange = (prompt: string, min: number, max: number) =>
    ask(prompt, numberLike(/^-?\d+(\.\d+)?$/, min, max));
  static getString = (prompt: string) => ask(prompt, (line) => line || undefined);
  static getChoice = (prompt: string, options: string[]) =>
    ask(prompt, (line) => options.find((option) => option.toUpperCase() === line.toUpperCase()));
  static getYesNo = (prompt: string) =>
    ask(prompt, (line) => (/^[yn]/i.test(line) ? /^y/i.test(line) : undefined));
  static getRandomIntWithinRange = (min: number, max: number) =>
    max - Math.floor(Math.random() * (max - min + 1));
}

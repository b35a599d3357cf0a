import { InvalidArgumentError } from "commander";
import type { Share } from "../class/share";

/** Makes a parser for an option that takes a whole number of at least `least`. */
export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    const number = Number(text);
    if (/^\d+$/.test(text) && Number.isSafeInteger(number) && number >= least) return number;
    throw new InvalidArgumentError(`Give a whole number, ${least} or more.`);
  };
}

/** Parses a part of a class, such as `1/2`. */
export function share(text: string): Share {
  const [number = 0, of = 0] = /^(\d{1,6})\/(\d{1,6})$/.exec(text)?.slice(1).map(Number) ?? [];
  if (number >= 1 && number <= of) return { number, of };
  throw new InvalidArgumentError("Give a part and the number of parts, such as 1/2 or 2/2.");
}

/** Parses a TCP port. 0 stands for any free one. */
export function port(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 2 ** 16) return Number(text);
  throw new InvalidArgumentError("Give a whole number up to 65535.");
}

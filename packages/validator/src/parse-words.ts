import { accept, type Parsed, refuse } from "./parsed";

/**
 * Reads a line that is not blank, without the spaces around it.
 *
 * @example
 * ```ts
 * parseText("  Ada "); // => { ok: true, value: "Ada" }
 * parseText("  ").ok; // => false
 * ```
 */
export function parseText(line: string): Parsed<string> {
  const text: string = line.trim();
  return text === "" ? refuse("Please type something.") : accept(text);
}

/**
 * Reads one of the options, typed in any letter case, and gives it as it is listed.
 *
 * @throws RangeError if there are no options.
 *
 * @example
 * ```ts
 * parseChoice("tea", ["Tea", "Milk"]); // => { ok: true, value: "Tea" }
 * parseChoice("rum", ["Tea", "Milk"]).reason; // => "Please type one of: Tea, Milk."
 * ```
 */
export function parseChoice<Option extends string>(
  line: string,
  options: readonly Option[],
): Parsed<Option> {
  if (options.length === 0) {
    throw new RangeError("There is nothing to choose from: give at least one option.");
  }
  const text: string = line.trim();
  // An exact match comes first, in case two options differ only in letter case.
  const match: Option | undefined =
    options.find((option) => option === text) ??
    options.find((option) => option.trim().toLowerCase() === text.toLowerCase());
  return match === undefined ? refuse(`Please type one of: ${options.join(", ")}.`) : accept(match);
}

/**
 * Reads `true` from a line that starts with y or Y, and `false` from one with n or N.
 *
 * @example
 * ```ts
 * parseYesNo("Nope"); // => { ok: true, value: false }
 * parseYesNo("maybe").ok; // => false
 * ```
 */
export function parseYesNo(line: string): Parsed<boolean> {
  const letter: string = line.trim().charAt(0).toLowerCase();
  if (letter === "y" || letter === "n") {
    return accept(letter === "y");
  }
  return refuse("Please answer yes or no.");
}

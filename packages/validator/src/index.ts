/**
 * Input that is asked for until it is valid, and the pure parsers behind it.
 *
 * @module
 */

export { parseDouble, parseInteger } from "./parse-numbers";
export { parseChoice, parseText, parseYesNo } from "./parse-words";
export type { Accepted, Parsed, Refused } from "./parsed";
export { Validator } from "./Validator";

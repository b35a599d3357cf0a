/** What to write in place of a name that beginners bring from Java, Python or the browser. */

const READING = 'Read input with Scanner from "@funfair/basics", or with node:readline.';
const PRINTING = "Print with console.log(...).";

const IMPORTED_FROM: Readonly<Record<string, string>> = {
  print: "basics",
  println: "basics",
  Scanner: "basics",
  Random: "basics",
  DrawingPanel: "drawing-panel",
  Color: "drawing-panel",
};

const NAMES: ReadonlyMap<string, string> = new Map([
  [
    "prompt",
    'prompt() belongs to web browsers, and Node has none. Add this line at the top: const prompt = require("prompt-sync")();',
  ],
  ["alert", `alert() belongs to web browsers. ${PRINTING}`],
  ["confirm", `confirm() belongs to web browsers. ${READING}`],
  ["document", `There is no web page here, and so no document. ${PRINTING}`],
  ["window", `There is no web page here, and so no window. ${READING}`],
  ["System", `System is Java's. ${PRINTING}`],
  ["Integer", "Integer is Java's. Turn text into a number with Number(...) or parseInt(...)."],
  ["True", "Write true, with a small t."],
  ["False", "Write false, with a small f."],
  ["readline", 'Add this line at the top: import * as readline from "node:readline";'],
  ["readlineSync", 'Add this line at the top: import readlineSync from "readline-sync";'],
  ["fs", 'Add this line at the top: import * as fs from "node:fs";'],
]);

const MEMBERS: ReadonlyMap<string, string> = new Map([
  ["equals", "Strings and numbers have no .equals here. Compare them with ===, as in a === b."],
  [
    "equalsIgnoreCase",
    "There is no .equalsIgnoreCase here. Write a.toLowerCase() === b.toLowerCase().",
  ],
  ["length", "length is not a function here. Write .length without brackets."],
  ["contains", "Strings and arrays have .includes, and no .contains."],
  ["isEmpty", "Strings and arrays have no .isEmpty. Write .length === 0."],
  ["lower", "A string has .toLowerCase(), and no .lower()."],
  ["upper", "A string has .toUpperCase(), and no .upper()."],
]);

/** The cure for a name that is not defined, where it is a well-known one. */
export function cureForName(name: string): string | undefined {
  if (!Object.hasOwn(IMPORTED_FROM, name)) return NAMES.get(name);
  return `${name} must be imported. Add this line at the top: import { ${name} } from "@funfair/${IMPORTED_FROM[name]}";`;
}

/** The cure for a method that a value lacks, where it is a well-known one. */
export function cureForMember(name: string): string | undefined {
  return MEMBERS.get(name);
}

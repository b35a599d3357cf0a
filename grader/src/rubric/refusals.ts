import { nearest } from "@funfair/support/suggest";
import type { UserError } from "@funfair/support/user-error";
import type { Setting } from "./document";

/** The valid name that a setting spells, in any letter case. */
export function known(setting: Setting, names: readonly string[], what: string): string {
  const found = names.find((name) => name.toLowerCase() === setting.name.toLowerCase());
  if (found) return found;
  const comma = /^\d+$/.test(setting.name) ? "Within { }, write decimals with a point. " : "";
  const choices = `Did you mean "${nearest(setting.name, names)}"? The choices: ${names.join(", ")}.`;
  throw setting.refuse(
    `"${setting.name}" is not ${what}.`,
    names.length > 0 ? comma + choices : "There are none: remove that line.",
  );
}

/** The error for a value that cannot be used. */
export function badValue(setting: Setting, nextStep: string): UserError {
  const problem = setting.text ? `cannot be "${setting.text}"` : "has no value";
  return setting.refuse(`"${setting.name}" ${problem}.`, nextStep);
}

import type { Submission } from "./language";

const NAMED = 5;

/** Tells a student which files were refused; empty when none was. */
export function describeLeftOut(leftOut: NonNullable<Submission["leftOut"]>): string {
  const named = leftOut
    .slice(0, NAMED)
    .map(({ path, reason }) => `${path} was left out: ${reason}.`);
  const rest = leftOut.length > NAMED ? [`So were ${leftOut.length - NAMED} more.`] : [];
  return [...named, ...rest].join(" ");
}

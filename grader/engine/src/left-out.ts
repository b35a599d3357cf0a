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

/** Names the files whose text may have been misread; empty when all are UTF-8. */
export function describeEncodings({ notUtf8 = [] }: Submission): string {
  if (notUtf8.length === 0) return "";
  const named = notUtf8
    .slice(0, NAMED)
    .map(({ path, encoding }) => `${path} is not UTF-8, and was read as ${encoding}.`);
  return `${named.join(" ")} That can be wrong, above all for Shift-JIS, Big5 and GBK: save it as UTF-8.`;
}

/** Why a student's own file is left out when the starter lies beside it. */
export const BESIDE_STARTER = "the untouched starter has the program's name";

import { UserError } from "@funfair/support/user-error";

/** The longest comment, in characters. */
export const LONGEST_COMMENT = 4000;

/** A form's field of text, trimmed. */
export function textIn(form: URLSearchParams, name: string): string {
  const text = (form.get(name) ?? "").replace(/\r\n?/g, "\n").trim();
  if (text.length <= LONGEST_COMMENT) return text;
  throw new UserError(`That is over ${LONGEST_COMMENT} characters long.`, "Shorten it.");
}

/**
 * Those of these changes that the page showed. Only they may be replaced: one that has come since
 * stays, and is shown as a disagreement.
 */
export function seenIn<T extends { id: string }>(
  form: URLSearchParams,
  changes: readonly T[],
): T[] {
  return changes.filter(({ id }) => form.getAll("seen").includes(id));
}

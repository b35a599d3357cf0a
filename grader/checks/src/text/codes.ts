import stripAnsi from "strip-ansi";

/** Control characters other than the line break and the tab, and marks that take up no room. */
const INVISIBLE = /[^\P{Cc}\n\t]|[\u200b\u200e\u200f\u2060\ufeff]|\p{Variation_Selector}/gu;

/**
 * Text as a person sees it, without the codes that colour it, move the cursor or clear the screen.
 *
 * @example
 * ```ts
 * withoutCodes("Total: \x1b[1m12\x1b[0m"); // => "Total: 12"
 * ```
 */
export function withoutCodes(text: string): string {
  return stripAnsi(text).replace(INVISIBLE, "");
}

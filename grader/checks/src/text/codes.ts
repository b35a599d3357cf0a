import stripAnsi from "strip-ansi";

/** Text without the codes that colour it or move the cursor. */
export function withoutCodes(text: string): string {
  return stripAnsi(text);
}

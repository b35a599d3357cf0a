/** Control characters, and the marks that reorder text or break its line unseen. */
const UNSEEN = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069\u2028\u2029]/gu;

/** Text that cannot steer a terminal: control characters become visible, as in `\x1b`. */
export function plain(text: string): string {
  return text.replace(UNSEEN, (mark) => {
    const code = mark.charCodeAt(0).toString(16);
    return code.length > 2 ? `\\u${code}` : `\\x${code.padStart(2, "0")}`;
  });
}

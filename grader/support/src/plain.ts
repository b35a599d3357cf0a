/** Control characters, and the marks that reorder text or break its line unseen. */
const STEERING = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069\u2028\u2029]/gu;
/** Characters that show as nothing or as an ordinary space, unless they are part of an emoji. */
const INVISIBLE = /[^\P{Zs} ]|(?<!\p{Extended_Pictographic}\ufe0f?)[\p{Cf}\p{DI}]/gu;

function escaped(mark: string): string {
  const code = (mark.codePointAt(0) ?? 0).toString(16);
  if (code.length > 4) return `\\u{${code}}`;
  return code.length > 2 ? `\\u${code.padStart(4, "0")}` : `\\x${code.padStart(2, "0")}`;
}

/** Text that cannot steer a terminal: control characters become visible, as in `\x1b`. */
export function plain(text: string): string {
  return text.replace(STEERING, escaped);
}

/** Like {@link plain}, for source code and complaints about it: invisible characters show too. */
export function revealed(text: string): string {
  return plain(text).replace(INVISIBLE, escaped);
}

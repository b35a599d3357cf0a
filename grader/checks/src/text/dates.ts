const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const MONTH_NAME =
  /^(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|(nov|dec)(ember)?)$/;
const TIME = /(?<![\d:])\d{1,2}:\d\d(:\d\d(\.\d+)?)?(?![\d:])/g;

interface Part {
  value: number;
  spelled: boolean;
}

/** The numbers in a text, in order, with the names of months as numbers too. */
function partsOf(text: string): Part[] {
  return (text.match(/\d+|\p{L}+/gu) ?? []).flatMap((word): Part[] => {
    if (/^\d/.test(word)) return [{ value: Number(word), spelled: false }];
    return MONTH_NAME.test(word)
      ? [{ value: MONTHS.indexOf(word.slice(0, 3)) + 1, spelled: true }]
      : [];
  });
}

/**
 * Whether a text shows the date in any usual spelling: its parts in any order, the month by name or
 * number, the year in full, in two digits or left out. The day must be past the twelfth.
 *
 * @example
 * ```ts
 * showsDate("Friday the 14th of March", new Date(Date.UTC(2031, 2, 14))); // => true
 * ```
 */
export function showsDate(printed: string, date: Date): boolean {
  const [year, month, day] = [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()];
  const text = printed.toLowerCase().replace(TIME, " ");
  const parts = partsOf(text);
  const holds = (at: number, wanted: readonly number[]): boolean =>
    wanted.every((value) => parts.slice(at, at + wanted.length).some((p) => p.value === value));
  const isOtherYear = (at: number): boolean => Math.abs((parts[at]?.value ?? 0) - year) < 200;
  const inParts = parts.some((part, at) => {
    if (holds(at, [day, month, year]) || holds(at, [day, month, year % 100])) return true;
    const spelled = part.spelled || parts[at + 1]?.spelled;
    return spelled && holds(at, [day, month]) && !isOtherYear(at - 1) && !isOtherYear(at + 2);
  });
  const mm = String(month).padStart(2, "0");
  const joined = `${year}${mm}${day}|${mm}${day}${year}|${day}${mm}${year}`;
  const yearless = `(?<![/.-])(0?${month}/${day}|${day}/0?${month})(?![/.-]\\d)`;
  const foreignMonth = new RegExp(`\\b${day}\\.? (?:de )?(\\p{L}{3,})\\.? (?:de )?${year}`, "u");
  const foreign = foreignMonth.exec(text)?.[1];
  return (
    inParts ||
    new RegExp(`(?<!\\d)(${joined}|${yearless})(?!\\d)`).test(text) ||
    (foreign !== undefined && !MONTH_NAME.test(foreign))
  );
}

import { fail, pass, review, type SourceCheck } from "@funfair/engine";
import { type Heading, headingOf } from "../heading";
import { wordsOf } from "../text/lines";

/** Settings of the `header` check. */
export interface HeaderSettings extends Heading {
  /** Whether it must give a student id beside the name; true by default. */
  studentId?: boolean;
}

const PLACEHOLDER = /your (full )?(name|id|student id) here|<\s*your (name|id)\s*>/i;
const DATE = /\b\d{1,4}([/.-])\d{1,2}\1(\d{4}|\d{1,2})\b|\b(19|20)\d\d\b/g;
const AMOUNT = /\p{Sc} ?[\d,.]+/gu;
const LABELLED_ID =
  /\b(?:id\b|i\.d\.|\p{L}+_?id(?= *[:=#])|student *(?:number|no\b|#))(?: *(?:number|no\b))?[ \t:#=.-]*([\w#*?-]*)/giu;
/** One word alone, since a name may stand just before a label on the same line. */
const LABEL = /\p{L}+ *:/gu;
/** A few letters and then a short number, which is the shape of a course and of some ids. */
const CODE = /\b(\p{L}{1,7})([ -]?)\d{2,4}[A-Z]?\b/gu;
const LONG_NUMBER = /\d{4}|\d{3}[ -]\d{2,3}[ -]\d{2}/;
const BLANKED = /^[x#*?_-]{3,}$|^redacted$/i;

/** Whether these letters are a username's: the initials of some words in a row, or part of a name. */
function isFromName(letters: string, words: readonly string[]): boolean {
  const code = letters.toLowerCase();
  const others = words.filter((word) => word !== code);
  const initials = others.map((word) => word.charAt(0)).join("");
  return (
    (code.length > 1 && initials.includes(code)) ||
    others.some((word) => word.length > 2 && code.includes(word))
  );
}

/** An id has many shapes, but is neither a date, an amount nor a course's number. */
function findId(header: string): "found" | "missing" | { doubt: string } {
  const labelled = [...header.matchAll(LABELLED_ID)].map(([, id = ""]) => id);
  if (labelled.some((id) => id !== "" && !BLANKED.test(id))) return "found";
  const rest = header.replace(DATE, " ").replace(AMOUNT, " ");
  const codes = [...rest.matchAll(CODE)].filter(
    ([, letters = "", gap]) => !gap || letters === letters.toUpperCase(),
  );
  if (codes.some(([, letters = ""]) => isFromName(letters, wordsOf(rest)))) return "found";
  const uncoded = codes.reduce((text, [code]) => text.replace(code, " "), rest);
  if (LONG_NUMBER.test(uncoded) || /\p{L}\d{2}/u.test(uncoded)) return "found";
  const unspaced = codes.find(([, , gap]) => !gap);
  if (unspaced)
    return { doubt: `"${unspaced[0]}" in the header may be a student id, or a course.` };
  const blanked =
    labelled.some((id) => BLANKED.test(id)) || /###|xxx/i.test(rest.replace(/^\W+$/gm, ""));
  return blanked ? { doubt: "The header's student id is blanked out." } : "missing";
}

/** A name may be any word, so it is missing only where the student has written none of their own. */
function hasOwnWords(header: string, starterHeaders: readonly string[]): boolean {
  const given = new Set(["student", ...starterHeaders.flatMap(wordsOf)]);
  return wordsOf(header.replace(LABELLED_ID, " ").replace(LABEL, " ")).some(
    (word) => !given.has(word),
  );
}

/**
 * The file starts with a comment that gives the student's name and id.
 *
 * @example
 * ```ts
 * style.header({ studentId: false }).rule; // => "The file starts with a comment that gives your name"
 * ```
 */
export function header({ studentId = true, ...heading }: HeaderSettings = {}): SourceCheck {
  return {
    ...headingOf(heading, {
      id: "header",
      rule: `The file starts with a comment that gives your name${studentId ? " and student id" : ""}`,
      points: 1,
      hint: "If this file were printed and dropped on the floor, could a marker tell whose it is?",
    }),
    read({ source: { entry }, starter = [] }) {
      const evidence = { place: { file: entry.path, line: 1 } };
      if (entry.header.trim() === "") return fail("The file has no comment at the top.", evidence);
      if (PLACEHOLDER.test(entry.header)) {
        return fail("The header still holds the starter's placeholder.", evidence);
      }
      const starterHeaders = starter.map((file) => file.header);
      if (!hasOwnWords(entry.header, starterHeaders)) {
        return fail("The comment at the top gives no name.", evidence);
      }
      const id = studentId ? findId(entry.header) : "found";
      if (id === "missing") return fail("The comment at the top gives no student id.", evidence);
      return id === "found" ? pass() : review(id.doubt, evidence);
    },
  };
}

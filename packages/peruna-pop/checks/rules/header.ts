import { fail, pass, review, type SourceCheck } from "@funfair/engine";

const PLACEHOLDER = /your (full )?(name|id|student id) here|<\s*your (name|id)\s*>/i;
const DATE = /\b\d{1,4}([/.-])\d{1,2}\1(\d{4}|\d{1,2})\b|\b(19|20)\d\d\b/g;
const COURSE =
  /\b(?!ID|SMU)([A-Z]{2,4}|[Cc]s[ec]?|Comp|[Cc]ourse|[Ss]ection|[Ll]ab)[ :#-]*\d{3,4}[A-Z]?\b/g;
const AMOUNT = /\$ ?[\d,]+|\b1000\b/g;
const LABELLED_ID =
  /\b(?:id\b|i\.d\.|(?:student|net|smu|user)_?id\b|student *(?:number|no\b|#))(?: *(?:number|no\b))?[ \t:#=.-]*([\w#*?-]*)/gi;
const LABELLED_NAME = /\b(name|author|by|programmer)\b[ \t:=-]*(?!id\b|student id)\p{L}/iu;

/** The words of a header that names nobody: labels, and the starter's title. */
const NO_NAME = new RegExp(
  `^(${[
    "name|author|student|id|number|no|date|smu|cse?|lab|section|course|class|assignment|project",
    "perunas?|pop|version|v|java|ts|game|program|this|the|a|an|and|of|is|in|for|at|with|to",
    "balloons?|money|see|through|testing|deal|totals|prizes|are|hidden|bad|choices|refused",
    "random|amounts|horned|frog|end|fourth",
  ].join("|")})$`,
  "i",
);

/** An id has many shapes, but is neither a date, a course number nor an amount. */
function findId(header: string): "found" | "hidden" | "missing" {
  const labelled = [...header.matchAll(LABELLED_ID)].map((match) => match[1] ?? "");
  const rest = header.replace(DATE, " ").replace(COURSE, " ").replace(AMOUNT, " ");
  const isHidden = (id: string): boolean => /^[x#*?_-]{3,}$|^redacted$/i.test(id);
  if (/\d{4}|\d{3}[ -]\d{2,3}[ -]\d{2}|\b(?!lab|week)[a-z]{2,}\d{2,}/i.test(rest)) return "found";
  if (labelled.some((id) => id !== "" && !isHidden(id))) return "found";
  return labelled.some(isHidden) || /###|xxx/i.test(rest.replace(/^\W+$/gm, ""))
    ? "hidden"
    : "missing";
}

function hasName(header: string): boolean {
  const words = header.match(/\p{L}+/gu) ?? [];
  return LABELLED_NAME.test(header) || words.some((word) => !NO_NAME.test(word));
}

/** The header comment. */
export const header: SourceCheck = {
  id: "header",
  rule: "The file starts with a comment that gives your name and student id",
  points: 1,
  hint: "If this file were printed and dropped on the floor, could a marker tell whose it is?",
  read({ source: { entry } }) {
    const evidence = { place: { file: entry.path, line: 1 } };
    if (entry.header.trim() === "") return fail("The file has no comment at the top.", evidence);
    if (PLACEHOLDER.test(entry.header)) {
      return fail("The header still holds the starter's placeholder.", evidence);
    }
    if (!hasName(entry.header)) return fail("The comment at the top gives no name.", evidence);
    const id = findId(entry.header);
    if (id === "missing") return fail("The comment at the top gives no student id.", evidence);
    return id === "found" ? pass() : review("The header's student id is blanked out.", evidence);
  },
};

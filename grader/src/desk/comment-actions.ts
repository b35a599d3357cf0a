import { counted } from "@funfair/engine/counted";
import { rounded } from "@funfair/engine/rounded";
import { UserError } from "@funfair/support/user-error";
import { nameOf } from "../class/results";
import { readsTheSame, wordingsOf } from "../class/review/comments";
import { numberIn } from "../class/sheet/cells";
import type { Pin, Wording } from "../class/store/changes";
import type { MarksRecord } from "../class/store/record";
import { linesOf, MOST_LINES } from "../report/parts/listing";
import { points } from "../report/wording";
import { type Act, type Desk, newId } from "./desk";
import { seenIn, textIn } from "./fields";
import type { GradedPaper } from "./paper";

/** A reusable comment. More than one wording is a disagreement. */
export interface Reusable {
  /** It has several when markers typed the same words into their own copies. */
  keys: string[];
  wordings: [Wording, ...Wording[]];
  /** The ids of those who have it. */
  students: Set<string>;
}

/** The comments that someone has, the most used first. Those that read the same are one. */
export function commentsInUse(record: MarksRecord): Reusable[] {
  const byKey = new Map<string | undefined, Reusable>();
  const byWords = new Map<string, Reusable>();
  for (const [key, wordings] of wordingsOf(record)) {
    const words = JSON.stringify(wordings.map(({ text, deduction }) => [text, deduction]));
    const reusable = byWords.get(words) ?? { keys: [], wordings, students: new Set<string>() };
    reusable.keys.push(key);
    byWords.set(words, reusable);
    byKey.set(key, reusable);
  }
  for (const { comment, student } of record.standing("pin"))
    byKey.get(comment)?.students.add(student);
  return [...byWords.values()]
    .filter(({ students }) => students.size > 0)
    .sort((a, b) => b.students.size - a.students.size);
}

function wordsIn(form: URLSearchParams): Pick<Wording, "text" | "deduction"> {
  const [text, typed] = [textIn(form, "text"), textIn(form, "deduction")];
  if (text === "") throw new UserError("The comment has no words.", "Type some, or pick one.");
  // A marker may as well write -1 as 1 for a point that is taken off.
  const deduction = typed === "" ? 0 : numberIn(typed.replace(/^[-−]\s*/, ""));
  if (deduction !== undefined && deduction >= 0 && !typed.startsWith("+")) {
    return { text, deduction: rounded(deduction) };
  }
  throw new UserError(`"${typed}" is not a number of points to take off.`, "Type one such as 0.5.");
}

function lineIn(desk: Desk, paper: GradedPaper, form: URLSearchParams): Pin["place"] {
  if (!form.get("line")) return undefined;
  const line = Number(form.get("line"));
  const file = desk.filesOf(paper)[Number(form.get("file"))];
  const last = file ? Math.min(linesOf(file.text).length, MOST_LINES) : 0;
  if (file && Number.isInteger(line) && line >= 1 && line <= last) return { file: file.path, line };
  throw new UserError(`The file has no line ${form.get("line")}.`, "Choose one of its lines.");
}

/** The comment that was picked or typed. One that was typed before is used again. */
function commentIn(desk: Desk, form: URLSearchParams): Wording {
  const standing = desk.record.standing("wording");
  const picked = standing.find(({ comment }) => comment === form.get("reuse"));
  if (picked) return picked;
  const words = wordsIn(form);
  const same = standing.find((wording) => readsTheSame(wording, words));
  return same ?? { kind: "wording", ...desk.replacing([]), comment: newId(), ...words };
}

/** Gives a student a comment, on a line or on the whole work. */
export function pin(desk: Desk, form: URLSearchParams): Act {
  const paper = desk.paperIn(form);
  const { id: student, source } = paper.judged;
  const [wording, place] = [commentIn(desk, form), lineIn(desk, paper, form)];
  const { comment, deduction } = wording;
  const given: Pin = { kind: "pin", ...desk.replacing([]), student, source, comment, place };
  const where = place ? ` on line ${place.line}` : "";
  const cost = deduction > 0 ? ` that costs ${points(deduction)}` : "";
  return {
    says: `${nameOf(paper.person)}: a comment${where}${cost}.`,
    changes: desk.record.changes.has(wording.id) ? [given] : [wording, given],
  };
}

/** Takes a comment away from one student, with any repeat of it that the page showed as one. */
export function unpin(desk: Desk, form: URLSearchParams): Act {
  const { person } = desk.paperIn(form);
  const pins = desk.record.standing("pin", person.id);
  const [seen] = seenIn(form, pins);
  if (!seen) throw new UserError("That comment is no longer there.", "Load the page again.");
  const wordings = wordingsOf(desk.record);
  const looks = ({ comment = "", source, place }: Pin): string => {
    const { text, deduction } = wordings.get(comment)?.[0] ?? {};
    return JSON.stringify([text, deduction, source, place]);
  };
  const replaced = pins.filter((each) => looks(each) === looks(seen));
  const { student, source } = seen;
  return {
    says: `${nameOf(person)}: a comment is removed.`,
    changes: [{ kind: "pin", ...desk.replacing(replaced), student, source }],
  };
}

/** Changes a comment's words or cost for everyone who has it. */
export function reword(desk: Desk, form: URLSearchParams): Act {
  const used = commentsInUse(desk.record).find(({ keys }) =>
    keys.includes(form.get("comment") ?? ""),
  );
  const standing = desk.record.standing("wording");
  const seen = seenIn(form, standing);
  if (!used || seen.length === 0) {
    throw new UserError("The comment has changed since.", "Load the page again.");
  }
  const shown = standing.filter((each) => seen.some((other) => readsTheSame(other, each)));
  const changes = used.keys.map((comment): Wording => {
    const replaced = shown.filter((each) => each.comment === comment);
    return { kind: "wording", ...desk.replacing(replaced), comment, ...wordsIn(form) };
  });
  return { says: `A comment is changed for ${counted(used.students.size, "student")}.`, changes };
}

import { counted } from "@funfair/engine/counted";
import { latenessOf } from "./late/penalty";
import { markOf } from "./mark";
import type { Notice } from "./notice";
import type { StudentResult } from "./results";
import { commentsOn, wordingsOf } from "./review/comments";
import type { Settled } from "./review/settle";
import type { Settings } from "./store/facts";
import { OUTPUTS } from "./store/outputs";
import type { MarksRecord } from "./store/record";
import type { Verdicts } from "./verdicts";

/** The marks of some students, with all that the markers have said. */
export interface Marks {
  students: StudentResult[];
  /** Why each mark that is not final must wait, by student id. */
  held: Map<string, string>;
  notices: Notice[];
}

function whyHeld({ openReviews, rowToMend }: StudentResult, dispute?: string): string | undefined {
  if (dispute) return dispute;
  if (rowToMend) return `has a row to mend in ${OUTPUTS.review}`;
  return openReviews.length > 0 ? `has an open review (${openReviews.join(", ")})` : undefined;
}

/** Works out marks from verdicts, decisions and comments. The files and the desk both show these. */
export function marksOf(
  record: MarksRecord,
  judged: Verdicts["judged"],
  settled: Settled,
  { rubric }: Settings,
): Marks {
  const marks: Marks = { students: [], held: new Map(), notices: [] };
  const wordings = wordingsOf(record);
  for (const each of judged) {
    const { id } = each;
    const commented = commentsOn(each, record.standing("pin", id), wordings);
    const dispute =
      settled.disputes.get(id) ??
      each.programDoubt ??
      (commented.disputed ? "has a comment that two markers changed differently" : undefined);
    const marked = settled.entries.get(id) ?? [];
    const lateness = latenessOf(each.timing, each.late, marked, rubric);
    const student = {
      ...markOf(each, marked, lateness, commented),
      rowToMend: settled.doubtful.has(id) || dispute !== undefined,
    };
    marks.students.push(student);
    const why = whyHeld(student, dispute);
    if (why) marks.held.set(id, why);
    if (commented.stale === 0) continue;
    marks.notices.push({
      about: id,
      problem: `${counted(commented.stale, "comment is", "comments are")} about other source than that which counts now, and not used.`,
      nextStep: "At the desk, give each again where it still applies, and remove the old one.",
    });
  }
  return marks;
}

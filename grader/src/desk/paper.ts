import { marksOf } from "../class/marks";
import type { Person, StudentResult } from "../class/results";
import { settle } from "../class/review/settle";
import type { ReviewRow } from "../class/review/sheet";
import type { Enrolled } from "../class/roll";
import type { Settings } from "../class/store/facts";
import type { MarksRecord } from "../class/store/record";
import { type Verdicts, verdictsOf } from "../class/verdicts";
import { checkIds } from "../grading/publish";

/** A student whose work is graded, as the desk shows them. */
export interface GradedPaper {
  person: Person;
  /** The grader's own verdicts. */
  judged: Verdicts["judged"][number];
  /** The same, with all that markers have said. */
  marked: StudentResult;
  /** Why the mark must wait. */
  held?: string;
  /** The decisions that cannot count, including those that disagree. */
  invalid: ReviewRow[];
}

/** One student at the desk. One with no grade has the `reason` for that. */
export type Paper = GradedPaper | { person: Person; reason: string };

/** Works out these students' papers from the record. */
export function papersOf(
  record: MarksRecord,
  enrolled: readonly Enrolled[],
  settings: Settings,
): Paper[] {
  const { judged, ungraded } = verdictsOf(record, enrolled, settings);
  const decisions = judged.flatMap(({ id }) => record.standing("decision", id));
  const settled = settle(decisions, judged, checkIds(settings), record.edition);
  const { students, held } = marksOf(record, judged, settled, settings);
  const invalid = settled.notUsed.filter(({ status }) => status.startsWith("invalid"));
  const graded = judged.map((each, at): GradedPaper => {
    const marked = students[at] as StudentResult;
    const own = invalid.filter(({ student }) => student === each.id);
    return { person: marked, judged: each, marked, held: held.get(each.id), invalid: own };
  });
  return [...graded, ...ungraded.map((person) => ({ person, reason: person.reason }))];
}

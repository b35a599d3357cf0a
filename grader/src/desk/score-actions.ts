import { counted } from "@funfair/engine/counted";
import type { CheckResult } from "@funfair/engine/result";
import { rounded } from "@funfair/engine/rounded";
import { UserError } from "@funfair/support/user-error";
import { daysIn, isLateQuestion } from "../class/late/question";
import { nameOf } from "../class/results";
import { scoreIn } from "../class/review/entry";
import { saysAnything } from "../class/review/words";
import type { Decision } from "../class/store/changes";
import { points } from "../report/wording";
import type { Act, Desk } from "./desk";
import { seenIn, textIn } from "./fields";
import type { GradedPaper } from "./paper";

/** The decisions that stand on one check of the source that counts. */
export function decisionsOn({ record }: Desk, { judged }: GradedPaper, check: string): Decision[] {
  return record
    .standing("decision", judged.id)
    .filter((each) => each.check === check && each.source === judged.source && saysAnything(each));
}

function typedScore(typed: string, { id, maxScore }: CheckResult): string {
  if (typed === "") return "";
  if (isLateQuestion(id)) {
    if (daysIn(typed) !== undefined) return typed;
    throw new UserError(`"${typed}" is not a length of time.`, "Type days, or such as 3 hours.");
  }
  const score = scoreIn(typed, maxScore) ?? -1;
  if (score >= 0 && score <= maxScore) return String(Math.min(rounded(score), maxScore));
  throw new UserError(
    `"${typed}" is not a score from 0 to ${points(maxScore)}.`,
    "Type a number, or a share such as 50%.",
  );
}

/** Scores one check, for its student and for the like cases that are ticked. */
export function score(desk: Desk, form: URLSearchParams): Act {
  const paper = desk.paperIn(form);
  const check = paper.judged.result.checks.find(({ id }) => id === form.get("check"));
  if (!check) throw new UserError("This student has no such check.", "Load the page again.");
  const given = typedScore(form.get("quick") ?? textIn(form, "score"), check);
  const comment = textIn(form, "comment");
  const others = [...new Set(form.getAll("also"))].flatMap((id) => {
    const other = desk.papers.get(id);
    const isOpen = other && "judged" in other && other.marked.openReviews.includes(check.id);
    return isOpen && other !== paper ? [other] : [];
  });
  const changes = [paper, ...others].map((each): Decision => {
    const replaced = seenIn(form, decisionsOn(desk, each, check.id));
    const about = { student: each.judged.id, check: check.id, source: each.judged.source };
    // The markers' own columns of review.csv are not shown here, and so are not changed here.
    const more = Object.assign({}, ...replaced.map((old) => old.more));
    const words = { score: given, outOf: check.maxScore, comment, more };
    return { kind: "decision", ...desk.replacing(replaced), ...about, ...words };
  });
  if (!changes.some((each) => saysAnything(each) || each.replaces.length > 0)) {
    throw new UserError("There is nothing to save.", "Type a score or a comment.");
  }
  const unscored = comment ? "a comment" : "no score";
  const outOf = check.maxScore > 0 ? ` / ${points(check.maxScore)}` : "";
  const what = given ? given + outOf : unscored;
  const more = others.length > 0 ? ` and ${counted(others.length, "other")}` : "";
  return { says: `${nameOf(paper.person)}${more}: ${what} for ${check.id}.`, changes };
}

/** Withdraws a student's decisions, whatever check or source they name. */
export function withdraw(desk: Desk, form: URLSearchParams): Act {
  const { person } = desk.paperIn(form);
  const seen = seenIn(form, desk.record.standing("decision", person.id));
  const [first] = seen;
  if (!first) throw new UserError("That decision no longer stands.", "Load the page again.");
  const changes = seen.map((old) => ({ ...emptied(old), ...desk.replacing([old]) }));
  return { says: `${nameOf(person)}: the decision on ${first.check} is withdrawn.`, changes };
}

/** A decision about the same check that says nothing. */
export function emptied({
  kind,
  student,
  check,
  source,
  outOf,
}: Decision): Omit<Decision, "id" | "replaces"> {
  return { kind, student, check, source, outOf, score: "", comment: "", more: {} };
}

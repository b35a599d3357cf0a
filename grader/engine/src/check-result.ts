import { clip, dialogue } from "./dialogue";
import type { CheckHeading } from "./exercise";
import type { CheckResult } from "./result";
import type { SourceText } from "./source";
import { writeToken } from "./token";
import type { Place } from "./transcript";
import type { Located } from "./trials";

const LONGEST_MESSAGE = 1500;

/** What a verdict needs around it to be shown. */
export interface Setting {
  /** Goes before check ids. */
  prefix: string;
  seed: number;
  files: readonly SourceText[];
  /** The most lines of dialogue to keep. */
  longest: number;
}

/** A place with the text of its line. */
export function quote(
  { file, line }: Place,
  files: readonly SourceText[],
): Place & { code: string } {
  const code = files.find(({ path }) => path === file)?.text.split("\n")[line - 1] ?? "";
  // `trim` would also remove an invisible character, which may be the very fault.
  return { file, line, code: clip(code.replace(/^[ \t]+/, "").replace(/[ \t]+$/, ""), 200) };
}

/** A verdict as results hold it, at the check's usual points. */
export function checkResult(check: CheckHeading, verdict: Located, setting: Setting): CheckResult {
  const id = setting.prefix + check.id;
  const status = verdict.status === "discard" ? "review" : verdict.status;
  const troubled = status === "fail" || status === "review";
  const { transcript, picture, place, trial } = verdict;
  const result: CheckResult = {
    id,
    rule: check.rule,
    status,
    score: status === "pass" ? check.points : 0,
    maxScore: check.points,
    message: clip(verdict.message, LONGEST_MESSAGE).replace(
      /^(Not checked until ")/,
      (start) => start + setting.prefix,
    ),
    hint: troubled ? (verdict.hint ?? check.hint) : "",
  };
  if (check.manual) result.manual = true;
  if (troubled && place) result.place = quote(place, setting.files);
  if ("play" in check && (troubled || transcript)) {
    result.counterexample = {
      case: writeToken({ check: id, seed: setting.seed, trial }),
      transcript: transcript ? dialogue(transcript, setting.longest, verdict.message) : [],
      ...(picture && { picture }),
    };
  }
  return result;
}

import { describeLeftOut } from "@funfair/engine/left-out";
import { submissionFrom } from "../submission/load";
import type { HandIn } from "./download/hand-in";
import type { Download } from "./download/read";
import { sourceHash } from "./review/owner";
import type { Copies } from "./store/copies";
import type { Attempt, Batch } from "./store/facts";
import { unjudgedOf } from "./whole-upload";

async function survey(whole: HandIn, copies: Copies): Promise<Pick<Attempt, "handIn" | "work">> {
  const { files, ...handIn } = whole;
  if (handIn.problem) return { handIn };
  const submission = await submissionFrom(files, handIn.refused);
  const { problems, language, leftOut = [], passedOver = [] } = submission;
  if (problems.length > 0) {
    return { handIn: { ...handIn, problem: problems.map(({ message }) => message).join(" ") } };
  }
  const notes = [...handIn.notes, describeLeftOut([...leftOut, ...passedOver])].filter(Boolean);
  const work = {
    source: sourceHash(handIn.id, submission),
    copy: await copies.keepSubmission({ ...submission, language: language?.id }),
    unjudged: unjudgedOf(whole, submission),
  };
  return { handIn: { ...handIn, notes }, work };
}

/**
 * Copies each student's source into the record, one at a time, and resolves to the facts that
 * describe the download. `path` is the download's, relative to the marks folder.
 */
export async function factsOfDownload(
  { system, handIns, strays, notices }: Download,
  path: string,
  copies: Copies,
): Promise<[Batch, ...Attempt[]]> {
  const students = handIns.map(({ id }) => id);
  const attempts: Attempt[] = [];
  for (const handIn of handIns) {
    const own = notices.filter(({ about }) => about === handIn.id);
    const surveyed = await survey(handIn, copies);
    attempts.push({ kind: "attempt", download: path, system, notices: own, ...surveyed });
  }
  const others = notices.filter(({ about }) => about === undefined || !students.includes(about));
  return [
    { kind: "batch", download: path, system, students, strays, notices: others },
    ...attempts,
  ];
}

import type { Submission } from "@funfair/engine/language";
import { describeLeftOut } from "@funfair/engine/left-out";
import { submissionFrom } from "../submission/load";
import { sourceName } from "../submission/names";
import { openArchives } from "../submission/nested";
import type { HandIn } from "./download/hand-in";
import type { Download } from "./download/read";
import { sourceHash } from "./review/owner";
import { isInShard, type Share } from "./share";
import type { Copies } from "./store/copies";
import type { Attempt, Batch } from "./store/facts";
import { unjudgedOf } from "./whole-upload";

/** Keeps the source that gave way: another version of the same files, or else another language's. */
async function keepPassedOver(
  uploads: HandIn["files"],
  { files, language, passedOver = [] }: Submission,
  copies: Copies,
): Promise<string | undefined> {
  if (passedOver.length === 0) return undefined;
  const hidden = passedOver.flatMap(
    ({ path }) => sourceName(path, language?.extensions ?? []) ?? [],
  );
  const won = files.filter(({ name }) => hidden.length === 0 || hidden.includes(name));
  const { files: all } = await openArchives(uploads);
  const other = await submissionFrom(
    all.filter((file) => !won.some(({ path }) => path === file.path)),
  );
  if (other.problems.length > 0) return undefined;
  return copies.keepSubmission({ ...other, language: other.language?.id });
}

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
    passedOver: await keepPassedOver(files, submission, copies),
    unjudged: unjudgedOf(whole, submission),
  };
  return { handIn: { ...handIn, notes }, work };
}

/**
 * Copies each student's source into the record, one at a time, and resolves to the facts that
 * describe the download. `path` is the download's, relative to the marks folder. A shard lists
 * every student, but copies only its own.
 */
export async function factsOfDownload(
  { system, handIns, strays, notices }: Download,
  path: string,
  copies: Copies,
  shard?: Share,
): Promise<[Batch, ...Attempt[]]> {
  const students = handIns.map(({ id }) => id);
  const attempts: Attempt[] = [];
  for (const handIn of handIns.filter(({ id }) => isInShard(shard, id))) {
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

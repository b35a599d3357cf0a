import { numberIn } from "../sheet/cells";
import { digest } from "../store/digest";
import type { ReviewRow } from "./sheet";

/** What a row's `version` cell says about the row as the grader wrote it. */
export interface Stamp {
  /** What stood under `points`; absent when that is not known. */
  points?: number;
  /** Whether the row is still about the check that it was written for. */
  sameCheck: boolean;
  /** The grader's own columns that now hold other text. */
  typedOver: ("status" | "question")[];
  /** Whether the grader wrote the row, and its `version` has since been deleted. */
  lost?: boolean;
  /** The edition of the file that the row comes from. */
  edition?: string;
  /** The decision that the row showed. An open row showed none. */
  decision?: string;
}

const STAMP = /^v2-([\d.]+)-(\w{3})(\w{3})(\w{3})-(\w*)(?:-(\w+))?$/;
const GRADERS_STATUS = /^((open|pass|fail|skip)($| \()|settled|overrides|stale:|invalid:|unused:)/;

/** It covers only ASCII letters and digits, which every way of saving the file keeps. */
function seal(text: string): string {
  return digest(text.toLowerCase().replace(/[^a-z\d]/g, ""), 3);
}

/**
 * The `version` cell. With it, a row that comes back in any copy of the file tells what the marker
 * changed: an empty score is a withdrawal only in a row that showed a decision.
 */
export function stamp(row: ReviewRow, points: number, edition: string, decision?: string): string {
  const seals = seal(row.check) + seal(row.status) + seal(row.question);
  return ["v2", points, seals, edition, ...(decision ? [decision] : [])].join("-");
}

/** Reads the `version` cell of a row of either version, or of one that a marker added. */
export function readStamp(row: ReviewRow): Stamp {
  const version = row.version.toLowerCase();
  const typed = (...columns: (false | "status" | "question")[]): Stamp["typedOver"] =>
    columns.flatMap((column) => (column && row[column] ? [column] : []));
  const [matched, points, check, status, question, edition, decision] = STAMP.exec(version) ?? [];
  if (matched) {
    const typedOver = typed(
      status !== seal(row.status) && "status",
      question !== seal(row.question) && "question",
    );
    const sameCheck = check === seal(row.check);
    return { points: Number(points), sameCheck, typedOver, edition, decision };
  }
  const byGrader =
    version !== "" || row.source !== "" || /^(open|settled|overrides )/.test(row.status);
  const typedOver = typed(
    !(byGrader && GRADERS_STATUS.test(row.status)) && "status",
    !byGrader && "question",
  );
  const written = numberIn(row.points);
  const vouched = version === `v1-${digest([row.check, written], 6)}`;
  // Version 1 cannot tell changed points from a changed check. Beside a score, it is the check.
  const copied = version.startsWith("v1-") && row.score !== "";
  return {
    points: vouched || copied ? written : undefined,
    sameCheck: vouched,
    typedOver,
    lost: byGrader && !version,
  };
}

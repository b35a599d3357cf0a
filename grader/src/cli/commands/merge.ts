import { mergeMarks } from "../../grading/merge";
import { mergeSummary } from "../../grading/summary";

/** `funfair merge`. */
export async function merge(out: string, others: [string, ...string[]]): Promise<void> {
  console.log(mergeSummary(await mergeMarks(out, others), out, others.length));
}

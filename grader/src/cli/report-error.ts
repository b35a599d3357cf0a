import { explain } from "@funfair/support/explain";
import { plain } from "@funfair/support/plain";

/** Tells the user the cause and the next step. A stack trace is shown only on request. */
export function reportError(error: unknown): void {
  console.error(plain(explain(error).trimEnd()));
  if (process.env.FUNFAIR_DEBUG) console.error(error);
}

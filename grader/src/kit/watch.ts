import { setTimeout as pause } from "node:timers/promises";
import type { Submission } from "@funfair/engine/language";
import { loadSubmission } from "../submission/load";

/** The time between two readings: while nothing changes, just after a change, and at most. */
const POLL_MS = { idle: 100, changed: 40, longest: 500 };
/** A folder that is slow to read is read less often, so that waiting keeps no core busy. */
const RESTS_A_READING = 10;

/**
 * Gives the submission now, and again whenever its source changes. It compares text, as file
 * events differ by system and editor, and waits for two equal readings, so as not to catch half a save.
 */
export async function* savesOf(dir: string): AsyncGenerator<Submission> {
  let submission = await loadSubmission(dir);
  const textOf = ({ files, problems }: Submission): string => JSON.stringify([files, problems]);
  let last = textOf(submission);
  let given: string | undefined;
  let rest = POLL_MS.idle;
  for (;;) {
    const now = textOf(submission);
    if (now === last && now !== given) {
      given = now;
      yield submission;
    }
    last = now;
    await pause(now === given ? rest : POLL_MS.changed);
    const since = performance.now();
    // The folder may be gone for a moment, while it is moved or restored.
    submission = await loadSubmission(dir).catch(() => submission);
    const took = performance.now() - since;
    rest = Math.min(POLL_MS.longest, Math.max(POLL_MS.idle, RESTS_A_READING * took));
  }
}

import { setTimeout as pause } from "node:timers/promises";
import type { Submission } from "@funfair/engine/language";
import { loadSubmission } from "../submission/load";

const POLL_MS = 250;

/**
 * Gives the submission now, and again whenever its source changes. It compares text, as file
 * events differ by system and editor, and waits for two equal readings, so as not to catch half a save.
 */
export async function* savesOf(dir: string): AsyncGenerator<Submission> {
  let submission = await loadSubmission(dir);
  const textOf = ({ files, problems }: Submission): string => JSON.stringify([files, problems]);
  let last = textOf(submission);
  let given: string | undefined;
  for (;;) {
    const now = textOf(submission);
    if (now === last && now !== given) {
      given = now;
      yield submission;
    }
    last = now;
    await pause(POLL_MS);
    // The folder may be gone for a moment, while it is moved or restored.
    submission = await loadSubmission(dir).catch(() => submission);
  }
}

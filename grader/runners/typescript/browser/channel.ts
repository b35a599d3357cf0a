import type { FromHarness, ToHarness } from "../../shared/protocol";
import { STOP } from "../port";
import type { Attempt } from "./messages";

let attempt: Attempt;
let answered = 0;
let news: FromHarness[] = [];

/** Begins an attempt. The list that it returns fills with what the grader has not yet heard. */
export function begin(next: Attempt): FromHarness[] {
  attempt = next;
  answered = 0;
  news = [];
  return news;
}

/**
 * The answer to a wait. Where there is none yet, the program is left, which saves an attempt if the
 * grader leaves it too. A run whose input can end is cut short instead, since leaving does not end it.
 */
export function receive(): ToHarness {
  const answer = attempt.answers[answered++];
  if (!answer && attempt.run.endOfInput) throw STOP;
  return answer ?? { type: "leave" };
}

export function send(message: FromHarness): void {
  const wasCutShort = attempt.run.endOfInput && answered > attempt.answers.length;
  if (answered >= attempt.answers.length && !wasCutShort) news.push(message);
}

import type { Typing } from "../port";
import { through } from "./gate";
import { keyboard, keyboardWait } from "./keyboard";
import { fireTimer, timeWaited } from "./timers";

/**
 * For how many milliseconds timers go first while a program waits for a line. A question is answered
 * promptly. A program that only listens may still be printing its prompt, after a pause.
 */
const PATIENCE = { question: 500, listener: 10_000, open: 60_000 };

let waiting: { why: string; since: number } | undefined;

export function resetEventLoop(): void {
  waiting = undefined;
}

/** Does the next thing that a program with no code left to run waits for. False if there is none. */
export function nextEvent(typing: Typing): boolean {
  const why = keyboardWait();
  if (!why || typing === "never" || (why === "open" && typing !== "always")) {
    waiting = undefined;
    return fireTimer(Infinity);
  }
  if (waiting?.why !== why) waiting = { why, since: timeWaited() };
  if (fireTimer(waiting.since + PATIENCE[why])) return true;
  waiting = undefined;
  if (why === "open") through((port) => port.leftOpen());
  keyboard().type();
  return true;
}

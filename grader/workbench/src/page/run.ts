import type { CheckResult } from "@funfair/engine/result";
import type { Ending, Place, RunEvent } from "@funfair/engine/transcript";
import type { Grader } from "../grader/client";
import type { Play } from "../grader/jobs";
import type { WorkFile } from "../lesson";
import { byId } from "./dom";
import * as terminal from "./terminal";

const FIRST_SLEEPS = 500;
const REPLAY_MILLISECONDS = 250;

const LIMITS: Readonly<Record<string, string>> = {
  stack: "A function kept calling itself and never returned.",
  memory: "The program ran out of memory.",
  output: "The program printed or drew too much, and was stopped. Does a loop never end?",
  files: "The program wrote too much to its files, and was stopped.",
};

function complaintOf({ kind, detail = "" }: Ending): string | undefined {
  if (kind === "crashed") return detail;
  if (kind === "blocked") return `The program reached for ${detail}, which exercises may not use.`;
  if (kind === "missing") {
    return "There is nothing to run. Export a function called main. To try a library, do that in a new file that imports it.";
  }
  if (kind !== "limit") return undefined;
  return LIMITS[detail] ?? "The program ran for too long, and was stopped. Does a loop never end?";
}

async function pause(milliseconds: number, signal: AbortSignal): Promise<void> {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal.throwIfAborted();
}

async function show(events: readonly RunEvent[], signal: AbortSignal): Promise<void> {
  for (const event of events) {
    if (event.kind === "output" || event.kind === "input") terminal.write(event.kind, event.text);
    if (event.kind === "drawing") terminal.draw(event.calls);
    if (event.kind === "sleep") await pause(event.milliseconds, signal);
  }
}

/** Runs the program for a person, until it ends. It gives the place of a crash. */
export async function run(
  grader: Grader,
  { files, open }: { files: WorkFile[]; open: string },
  signal: AbortSignal,
): Promise<Place | undefined> {
  const words = byId<HTMLInputElement>("arguments").value.match(/"[^"]*"|\S+/g) ?? [];
  const play: Play = {
    open,
    seed: Math.floor(Math.random() * 2 ** 32),
    clock: Date.now(),
    args: words.map((word) => word.replace(/^"(.*)"$/, "$1")),
    lines: [],
    endOfInput: false,
    sleeps: FIRST_SLEEPS,
    shown: 0,
  };
  for (;;) {
    const { events, ending, written } = await grader.ask("play", [files, play], { signal });
    play.shown += events.length;
    await show(events, signal);
    if (ending.kind === "stopped") play.sleeps *= 2;
    else if (ending.kind === "waiting" && !play.endOfInput) {
      const line = await terminal.readLine(signal);
      signal.throwIfAborted();
      if (line === undefined) play.endOfInput = true;
      else play.lines.push(line);
    } else {
      for (const { path, text } of written) terminal.write("note", `It wrote ${path}:\n${text}`);
      const complaint = complaintOf(ending);
      const where = ending.place ? `${ending.place.file}, line ${ending.place.line}: ` : "";
      if (complaint === undefined) terminal.write("note", "The program ended.");
      else terminal.write("fault", where + complaint);
      if (ending.hint) terminal.write("note", `Hint: ${ending.hint}`);
      return ending.place;
    }
  }
}

/** Plays a check's dialogue in the terminal, with a pause before each line that the grader typed. */
export async function showReplay(check: CheckResult, signal: AbortSignal): Promise<void> {
  const lines = check.counterexample?.transcript ?? [];
  const wait = Math.min(REPLAY_MILLISECONDS, 8_000 / lines.length);
  terminal.write("note", `Replaying: ${check.rule}`);
  for (const { kind, text } of lines) {
    if (kind === "input") await pause(wait, signal);
    terminal.write(kind, { output: `${text}\n`, input: `> ${text}`, note: `(${text})` }[kind]);
  }
  if (check.status === "pass")
    terminal.write("note", "This case passes now. Check tries them all.");
  else terminal.write("fault", check.message);
}

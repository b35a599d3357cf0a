import type { DialogueLine } from "./result";
import { shortened } from "./shorten";
import type { Ending, ReturnEvent, Transcript } from "./transcript";

const WIDEST_LINE = 240;
const LINES_OF_A_FILE = 8;

const ENDINGS: Readonly<Record<Ending["kind"], string | undefined>> = {
  finished: "the program ended",
  waiting: "the program is waiting for input",
  crashed: "the program crashed",
  limit: "the program was stopped",
  blocked: "the program was stopped",
  stopped: undefined,
  missing: undefined,
};

const LEFT_OPEN =
  "the program has nothing left to do, but it cannot end until it closes its readline interface";

/** Shortens a text that is longer than `width`. */
export function clip(text: string, width: number): string {
  return text.length > width ? `${text.slice(0, width).replace(/\p{Cs}$/u, "")}…` : text;
}

/** The arguments and files that a run began with, which a student needs to repeat it. */
function opening({ args = [], files = {} }: NonNullable<Transcript["given"]>): DialogueLine[] {
  const words = args.map((word) => (/^[^\s"']+$/.test(word) ? word : JSON.stringify(word)));
  const notes = args.length > 0 ? [`run with the arguments: ${words.join(" ")}`] : [];
  for (const [path, text] of Object.entries(files)) {
    const lines = text === "" ? [] : text.replace(/\r?\n$/, "").split(/\r?\n/);
    const shown = lines.slice(0, LINES_OF_A_FILE);
    if (lines.length === 0) notes.push(`${path} is empty`);
    notes.push(...shown.map((line, index) => `${path}, line ${index + 1}: ${line}`));
    if (lines.length > shown.length) notes.push(`${path} has ${lines.length} lines in all`);
  }
  return notes.map((text) => ({ kind: "note", text }));
}

/** What came of a call, in a few words. It is empty when the call gave no value to show. */
function outcomeOf({ value, thrown, instanceOf }: ReturnEvent): string {
  if (thrown) return `throws ${thrown.type}${thrown.message && `: ${thrown.message}`}`;
  return value === null || instanceOf ? "" : clip(JSON.stringify(value), 60);
}

function linesOf({ events, ending, given = {} }: Transcript): DialogueLine[] {
  const lines = opening(given);
  let call: DialogueLine | undefined;
  let output = "";
  const add = (line?: DialogueLine): void => {
    const texts = output === "" ? [] : output.replace(/\n$/, "").split("\n");
    for (const text of texts) lines.push({ kind: "output", text: text.trimEnd() });
    output = "";
    if (line) lines.push(line);
  };
  for (const event of events) {
    if (event.kind === "output") output += event.text;
    if (event.kind === "input") add({ kind: "input", text: event.text });
    if (event.kind === "end-of-input") add({ kind: "note", text: "the input ends here" });
    if (event.kind === "call") {
      call = { kind: "input", text: event.code };
      add(call);
    }
    if (event.kind === "return") {
      const outcome = outcomeOf(event);
      add();
      if (!call) add({ kind: "note", text: `the method returned ${outcome}`.trimEnd() });
      else if (outcome && lines.at(-1) === call) call.text += ` → ${outcome}`;
      else if (outcome) add({ kind: "note", text: `→ ${outcome}` });
    }
  }
  const afterCalls = ending.kind === "finished" && events.at(-1)?.kind === "return";
  const usual = afterCalls ? undefined : ENDINGS[ending.kind];
  const text = ending.leftOpen ? LEFT_OPEN : usual;
  add(text === undefined ? undefined : { kind: "note", text });
  return lines;
}

/** A run as a person would have seen it, in at most `longest` lines that bear `message` out. */
export function dialogue(transcript: Transcript, longest: number, message = ""): DialogueLine[] {
  const lines = shortened(linesOf(transcript), longest, message);
  return lines.map(({ kind, text }) => ({ kind, text: clip(text, WIDEST_LINE) }));
}

import type { DialogueLine } from "./result";
import type { Ending, Transcript } from "./transcript";

const WIDEST_LINE = 240;

const ENDINGS: Readonly<Record<Ending["kind"], string | undefined>> = {
  finished: "the program ended",
  waiting: "the program is waiting for input",
  crashed: "the program crashed",
  limit: "the program was stopped",
  blocked: "the program was stopped",
  stopped: undefined,
  missing: undefined,
};

/** Shortens a text that is longer than `width`. */
export function clip(text: string, width: number): string {
  return text.length > width ? `${text.slice(0, width).replace(/\p{Cs}$/u, "")}…` : text;
}

function linesOf({ events, ending }: Transcript): DialogueLine[] {
  const lines: DialogueLine[] = [];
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
    if (event.kind === "return") {
      const value = event.value === null ? "" : ` ${clip(JSON.stringify(event.value), 60)}`;
      add({ kind: "note", text: `the method returned${value}` });
    }
  }
  const afterCalls = ending.kind === "finished" && events.at(-1)?.kind === "return";
  const text = afterCalls ? undefined : ENDINGS[ending.kind];
  add(text === undefined ? undefined : { kind: "note", text });
  return lines;
}

/** A run as a person would have seen it. Past `longest` lines, its middle is left out. */
export function dialogue(transcript: Transcript, longest: number): DialogueLine[] {
  const lines = linesOf(transcript);
  if (lines.length > longest) {
    const surplus = lines.length - longest + 1;
    lines.splice(Math.floor(longest / 5), surplus, {
      kind: "note",
      text: `${surplus} lines left out`,
    });
  }
  return lines.map(({ kind, text }) => ({ kind, text: clip(text, WIDEST_LINE) }));
}

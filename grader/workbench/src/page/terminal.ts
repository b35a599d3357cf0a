import { paint } from "@funfair/drawing-panel/canvas";
import type { DrawCall } from "@funfair/engine/transcript";
import { plain } from "@funfair/support/plain";
import { byId, element } from "./dom";

/** A flood of output is cut to this, so that the page stays quick. */
const MOST_CHARACTERS = 50_000;
const MOST_PIECES = 2_000;

const log = byId("log");
const form = byId<HTMLFormElement>("typing");
const field = byId<HTMLInputElement>("line");
const canvas = byId<HTMLCanvasElement>("canvas");

export function clear(): void {
  log.replaceChildren();
  canvas.hidden = true;
}

export function add(node: Node): void {
  log.append(node);
  if (log.childNodes.length > MOST_PIECES) log.firstChild?.remove();
  byId("screen").scrollTop = byId("screen").scrollHeight;
}

/** Shows a program's output, what was typed, or a line of the workbench's own. */
export function write(kind: "output" | "input" | "note" | "fault", text: string): void {
  if (text.length > MOST_CHARACTERS) write("note", "(Some of the output is left out here.)");
  const shown = plain(text.slice(-MOST_CHARACTERS));
  const tag = kind === "output" || kind === "input" ? "span" : "div";
  add(element(tag, { className: kind }, kind === "input" ? `${shown}\n` : shown));
}

export function draw(calls: readonly DrawCall[]): void {
  canvas.hidden = false;
  for (const call of calls) paint(canvas, call);
}

/** Waits for a line. It gives `undefined` when the person ends the input or the run. */
export async function readLine(signal: AbortSignal): Promise<string | undefined> {
  form.hidden = false;
  byId("screen").scrollTop = byId("screen").scrollHeight;
  const line = await new Promise<string | undefined>((resolve) => {
    form.onsubmit = (event) => {
      event.preventDefault();
      resolve(field.value);
    };
    field.onkeydown = (event) => {
      if (!event.ctrlKey || event.key !== "d") return;
      event.preventDefault();
      resolve(undefined);
    };
    byId("end-input").onclick = () => resolve(undefined);
    signal.onabort = () => resolve(undefined);
    if (!document.activeElement?.closest("#editor")) field.focus();
  });
  field.value = "";
  // The field stays while the program works, so that what is typed ahead is kept.
  form.onsubmit = (event) => event.preventDefault();
  return line;
}

/** Puts the field away when a run is over. */
export function closeInput(): void {
  if (form.contains(document.activeElement)) byId("screen").focus();
  form.hidden = true;
}

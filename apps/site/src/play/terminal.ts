import { FitAddon } from "@xterm/addon-fit";
import { Terminal } from "@xterm/xterm";
import "@xterm/xterm/css/xterm.css";
import type { Screen } from "./playing";

const LONGEST_LINE = 200;
/** The console games' boards and headings fit in this many columns. */
const COLUMNS = 46;

function open(parent: HTMLElement): Terminal {
  const box = parent.appendChild(document.createElement("div"));
  box.className = "terminal-box";
  const terminal = new Terminal({
    convertEol: true,
    cursorBlink: true,
    screenReaderMode: true,
    fontFamily: 'ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace',
    theme: { background: "#1b2033", foreground: "#f3eee3", cursor: "#f2b63c", yellow: "#f2b63c" },
  });
  const fit = new FitAddon();
  terminal.loadAddon(fit);
  terminal.open(box);
  // Tab leaves the terminal, as it does any other control.
  terminal.attachCustomKeyEventHandler(({ key }) => key !== "Tab");
  // Lets backspace cross from a wrapped line to the one before.
  terminal.write("\x1b[?45h");
  new ResizeObserver(() => {
    terminal.options.fontSize = Math.min(15, Math.floor((box.clientWidth - 14) / COLUMNS / 0.61));
    fit.fit();
  }).observe(box);
  return terminal;
}

/** A terminal with line editing. Keys pressed before the program asks are kept for it. */
export function terminalScreen(parent: HTMLElement, interrupt: () => void): Screen {
  const terminal = open(parent);
  let keys: string[] = [];
  let line: string[] = [];
  let reader: ((line: string | undefined) => void) | undefined;

  const answer = (text: string | undefined): void => {
    reader?.(text);
    reader = undefined;
    line = [];
  };
  const edit = (): void => {
    while (reader && keys.length > 0) {
      const key = keys.shift() ?? "";
      if (key === "\r") {
        terminal.write("\n");
        answer(line.join(""));
      } else if (key === "\x04" && line.length === 0) answer(undefined);
      else if (key === "\x7f" && line.pop()) terminal.write("\b \b");
      else if (!/\p{Cc}/u.test(key) && line.length < LONGEST_LINE) {
        line.push(key);
        terminal.write(`\x1b[33m${key}\x1b[0m`);
      }
    }
  };
  terminal.onData((data) => {
    if (data === "\x03") {
      answer(undefined);
      interrupt();
    } else if (!data.startsWith("\x1b")) keys.push(...data);
    edit();
  });

  return {
    reset() {
      answer(undefined);
      keys = [];
      terminal.write("\x1b[2J\x1b[3J\x1b[H");
    },
    show(happening) {
      if (happening.kind === "output") terminal.write(happening.text);
    },
    readLine: () =>
      new Promise((resolve) => {
        reader = resolve;
        edit();
      }),
    focus: () => terminal.focus(),
  };
}

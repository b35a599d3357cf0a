import { openTerminal } from "@funfair/terminal";
import "@funfair/terminal/terminal.css";
import type { Screen } from "./playing";

/** A console program's screen. Ctrl-C calls `interrupt`. */
export function terminalScreen(parent: HTMLElement, interrupt: () => void): Screen {
  const terminal = openTerminal(parent, interrupt);
  return {
    reset(stopped) {
      terminal.clear();
      stopped.addEventListener("abort", terminal.cancel);
    },
    show(happening) {
      if (happening.kind === "output") terminal.write(happening.text);
    },
    readLine: terminal.readLine,
    focus: terminal.focus,
  };
}

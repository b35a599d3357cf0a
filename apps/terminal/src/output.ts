/** Older lines are dropped, so that a program that prints without end cannot fill the page. */
const MOST_LINES = 2000;
const LONGEST_LINE = 10_000;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these codes start with Escape
const TERMINAL_CODES = /\x1b\[[0-?]*[ -/]*[@-~]|\r/g;
const WORD = /\p{L}{2}/u;

/** What a terminal has shown so far. */
export class Output {
  constructor(
    /** Holds the finished lines. */
    private readonly log: HTMLElement,
    /** Holds the unfinished line, which the user types after. */
    private readonly prompt: HTMLElement,
  ) {}

  /** Adds text, which is never read as HTML. */
  write(text: string): void {
    const lines = (this.prompt.textContent + text.replace(TERMINAL_CODES, "")).split("\n");
    this.prompt.textContent = (lines.pop() ?? "").slice(-LONGEST_LINE);
    for (const line of lines.slice(-MOST_LINES)) this.addLine(line);
  }

  /** Finishes the line with what the user typed. */
  echo(line: string): void {
    const typed = document.createElement("kbd");
    typed.textContent = line;
    this.addLine(this.prompt.textContent ?? "").append(typed);
    this.prompt.textContent = "";
  }

  clear(): void {
    this.log.replaceChildren();
    this.prompt.textContent = "";
  }

  private addLine(text: string): HTMLElement {
    const row = this.log.appendChild(document.createElement("div"));
    row.textContent = text.slice(0, LONGEST_LINE);
    // A line with no word is part of a board or a rule, which wrapping would spoil.
    if (!WORD.test(text)) row.className = "unwrapped";
    if (this.log.childElementCount > MOST_LINES) this.log.firstElementChild?.remove();
    return row;
  }
}

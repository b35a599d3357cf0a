/** Adds to a text field what a terminal's line has: Enter, earlier lines, and pasting several. */
export function editLines(field: HTMLInputElement, send: (line: string) => void): void {
  const history: string[] = [];
  /** Which line of the history is in the field. One past the last means a new line. */
  let position = 0;
  let draft = "";

  function enter(line: string): void {
    if (line !== "" && line !== history.at(-1)) history.push(line);
    position = history.length;
    field.value = "";
    send(line);
  }

  function recall(step: number): void {
    if (position === history.length) draft = field.value;
    position = Math.max(0, Math.min(history.length, position + step));
    field.value = history[position] ?? draft;
  }

  field.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "Enter") enter(field.value);
    else if (event.key === "ArrowUp") recall(-1);
    else if (event.key === "ArrowDown") recall(1);
    else return;
    event.preventDefault();
  });

  field.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (!pasted.includes("\n")) return;
    event.preventDefault();
    const before = field.value.slice(0, field.selectionStart ?? 0);
    const after = field.value.slice(field.selectionEnd ?? 0);
    const lines = (before + pasted).split(/\r?\n/);
    const unfinished = lines.pop() ?? "";
    for (const line of lines) enter(line);
    field.value = unfinished + after;
    field.setSelectionRange(unfinished.length, unfinished.length);
  });
}

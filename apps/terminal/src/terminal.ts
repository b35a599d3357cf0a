import { editLines } from "./line-editor";
import { Output } from "./output";

/** A terminal in a page. */
export interface Terminal {
  /** Shows text, adding no line break. */
  write(text: string): void;
  /** Shows a line as if the user had typed it, as a replay does. */
  echo(line: string): void;
  /** Waits for a line. `undefined` means that the user ended the input, or the read was cancelled. */
  readLine(): Promise<string | undefined>;
  /** Cancels the read, and forgets any lines that were typed ahead. */
  cancel(): void;
  /** Cancels, and empties the screen. */
  clear(): void;
  focus(): void;
}

const PARTS = `<div role="log"></div><div class="line"><span></span><input
  autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false" enterkeyhint="send"></div>`;

/** Adds a terminal to `parent`. Ctrl-C calls `interrupt`, unless there is something to copy. */
export function openTerminal(parent: HTMLElement, interrupt: () => void): Terminal {
  const box = parent.appendChild(document.createElement("div"));
  box.className = "terminal";
  box.tabIndex = -1;
  box.innerHTML = PARTS;
  const field = box.querySelector("input") as HTMLInputElement;
  const prompt = field.previousElementSibling as HTMLElement;
  const output = new Output(box.firstElementChild as HTMLElement, prompt);
  let typedAhead: string[] = [];
  let reader: ((line: string | undefined) => void) | undefined;
  let scrolling = 0;

  /** Scrolls once a frame, since measuring after every write is slow. */
  function scrollToEnd(): void {
    cancelAnimationFrame(scrolling);
    scrolling = requestAnimationFrame(() => {
      field.ariaLabel = prompt.textContent?.trim() || "Your answer";
      box.scrollTo(0, box.scrollHeight);
    });
  }
  function echo(line: string): void {
    output.echo(line);
    scrollToEnd();
  }
  function answer(line: string | undefined): void {
    if (line !== undefined) echo(line);
    reader?.(line);
    reader = undefined;
  }
  function cancel(): void {
    answer(undefined);
    typedAhead = [];
    field.value = "";
  }
  const focus = (): void => field.focus({ preventScroll: true });
  const hasSelection = (): boolean =>
    field.selectionStart !== field.selectionEnd || String(getSelection()) !== "";

  editLines(field, (line) => (reader ? answer(line) : typedAhead.push(line)));
  box.addEventListener("click", () => hasSelection() || focus());
  box.addEventListener("keydown", (event) => {
    const { key, ctrlKey, metaKey } = event;
    const command = ctrlKey || metaKey;
    if (ctrlKey && key === "c" && !hasSelection()) interrupt();
    else if (ctrlKey && key === "d" && field.value === "") {
      event.preventDefault();
      answer(undefined);
    } else if (command ? key === "v" : key.length === 1) {
      // Selecting output takes the focus from the line. Typing or pasting gives it back.
      focus();
    }
  });
  scrollToEnd();

  return {
    write(text) {
      output.write(text);
      scrollToEnd();
    },
    echo,
    readLine: () =>
      new Promise((resolve) => {
        reader = resolve;
        if (typedAhead.length > 0) answer(typedAhead.shift());
      }),
    cancel,
    clear() {
      cancel();
      output.clear();
    },
    focus,
  };
}

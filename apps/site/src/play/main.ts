import { addButton } from "./button";
import { canvasScreen } from "./canvas";
import { type Ending, play, type Run, type Screen } from "./playing";
import { terminalScreen } from "./terminal";

const ownScreens = import.meta.glob<(room: HTMLElement) => Screen>("./views/*/screen.ts", {
  eager: true,
  import: "default",
});

/** Most steps are over sooner than this, and a screen reader should not announce each of them. */
const NOTICEABLE_MS = 300;
const ASKING = "Type your answer in the terminal, and press Enter.";
const ENDINGS: Record<Ending, (again: string) => string> = {
  finished: (again) => `The program has ended. Press “${again}” to run it once more.`,
  stopped: (again) => `You stopped the program. Press “${again}” to run it once more.`,
  crashed: (again) => `The program crashed. Press “${again}” to run it once more.`,
  "no-worker": () =>
    "The browser could not start the worker that runs the program. Your game is kept.",
};

/** Brings the page's stage to life, and starts its first program. */
function setUp(
  stage: HTMLElement,
  room: HTMLElement,
  state: HTMLElement,
  status: HTMLElement,
): void {
  const buttons = [...stage.querySelectorAll<HTMLButtonElement>("button[data-program]")];
  const typed = stage.dataset.view === "terminal";
  let running = new AbortController();
  let playOn = (): void => {};
  let noticing = 0;
  const screens: Screen[] = [
    typed ? terminalScreen(room, () => running.abort()) : canvasScreen(room, state),
  ];
  for (const { dataset } of buttons) {
    const own = ownScreens[`./views/${dataset.program}/screen.ts`];
    if (own) screens.push(own(room));
  }
  const retry = addButton(state, "Try again", () => playOn());
  const stop = addButton(state, "Stop", () => running.abort());
  state.addEventListener("click", ({ target }) => {
    if (target === retry || target === stop) screens[0]?.focus?.();
  });

  function say(text: string): void {
    clearTimeout(noticing);
    if (status.textContent !== text) status.textContent = text;
  }

  function tell(now: "working" | "asking"): void {
    if (now === "asking") say(ASKING);
    else if (typed) noticing = window.setTimeout(say, NOTICEABLE_MS, "The program is working…");
  }

  function start(chosen: HTMLButtonElement): void {
    running.abort();
    running = new AbortController();
    const seed = Math.floor(Math.random() * 2 ** 32);
    const program = chosen.dataset.program ?? "";
    const run: Run = { program, seed, lines: [], frames: 0, stopped: running.signal };
    for (const screen of screens) screen.reset(run.stopped);
    for (const button of buttons.length > 1 ? buttons : []) {
      button.ariaPressed = String(button === chosen);
    }
    playOn = async () => {
      say(typed ? ASKING : "");
      [stop.hidden, retry.hidden] = [!typed, true];
      const ending = await play(run, screens, tell);
      if (running.signal !== run.stopped) return;
      say(ENDINGS[ending](chosen.textContent ?? ""));
      [stop.hidden, retry.hidden] = [true, ending !== "no-worker"];
    };
    playOn();
  }

  for (const button of buttons) {
    button.addEventListener("click", () => {
      start(button);
      screens[0]?.focus?.();
    });
  }
  if (buttons[0]) start(buttons[0]);
}

const [stage, room, state, status] = [".stage", ".screens", ".state", ".status"].map((selector) =>
  document.querySelector<HTMLElement>(selector),
);
if (stage && room && state && status) setUp(stage, room, state, status);

import { canvasScreen } from "./canvas";
import { play, type Screen } from "./playing";
import { terminalScreen } from "./terminal";

const ownScreens = import.meta.glob<(room: HTMLElement) => Screen>("./views/*/screen.ts", {
  eager: true,
  import: "default",
});

/** Brings the page's stage to life, and starts its first program. */
function setUp(stage: HTMLElement, room: HTMLElement, status: HTMLElement): void {
  const buttons = [...stage.querySelectorAll<HTMLButtonElement>("button[data-program]")];
  const typed = stage.dataset.view === "terminal";
  let running = new AbortController();
  const screens: Screen[] = [
    typed ? terminalScreen(room, () => running.abort()) : canvasScreen(room),
  ];
  for (const { dataset } of buttons) {
    const own = ownScreens[`./views/${dataset.program}/screen.ts`];
    if (own) screens.push(own(room));
  }

  async function start(chosen: HTMLButtonElement): Promise<void> {
    running.abort();
    const mine = new AbortController();
    running = mine;
    for (const screen of screens) screen.reset();
    for (const button of buttons.length > 1 ? buttons : []) {
      button.ariaPressed = String(button === chosen);
    }
    status.textContent = typed ? "Click in the terminal, type your answer and press Enter." : "";
    const well = await play(chosen.dataset.program ?? "", screens, mine.signal).catch(() => false);
    if (running !== mine) return;
    status.textContent = well
      ? `The program has ended. Press “${chosen.textContent}” to run it once more.`
      : "The program could not run. Open this page from a web server, and reload it.";
  }

  for (const button of buttons) {
    button.addEventListener("click", () => {
      void start(button);
      screens[0]?.focus?.();
    });
  }
  if (buttons[0]) void start(buttons[0]);
}

const [stage, room, status] = [".stage", ".screens", ".status"].map((selector) =>
  document.querySelector<HTMLElement>(selector),
);
if (stage && room && status) setUp(stage, room, status);
